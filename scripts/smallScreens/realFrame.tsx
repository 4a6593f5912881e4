import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Game, ViewProps } from '../../src/components/frame/game';
import { GameScreen } from '../../src/components/frame/GameScreen/GameScreen';
import { MonitorScreen } from '../../src/components/frame/MonitorScreen/MonitorScreen';
import { GameLanguageContext, type Language } from '../../src/components/language/contexts';

/** Gives back what removes it. */
function draw(screen: ReactElement): () => void {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  flushSync(() => root.render(screen));
  return () => {
    root.unmount();
    container.remove();
  };
}

/** Draws a state in the real screen of its game. */
export function drawScreen(game: Game, view: ViewProps, language: Language = 'fr'): () => void {
  const ignore = (): void => undefined;
  return draw(
    <GameLanguageContext value={language}>
      <GameScreen
        game={game}
        {...view}
        onAction={ignore}
        onStart={ignore}
        onLeave={ignore}
        onLanguageChange={ignore}
      />
    </GameLanguageContext>,
  );
}

export const drawTelevision = (game: Game, { state }: ViewProps): (() => void) =>
  draw(<MonitorScreen game={game} state={state} />);

/** Moves a panel's story, as its `play` function left it, under the bar, the strip and the news. */
export function frameStory(
  canvas: HTMLElement,
  game: Game,
  view: ViewProps,
  language?: Language,
): () => void {
  const Slot = (): ReactElement => (
    <div style={{ display: 'contents' }} ref={(slot) => slot?.append(canvas)} />
  );
  const remove = drawScreen({ ...game, panels: {}, DefaultPanel: Slot }, view, language);
  for (const wrapper of [canvas, ...canvas.querySelectorAll<HTMLElement>('.stage, .stage > div')])
    wrapper.style.display = 'contents';
  return remove;
}
