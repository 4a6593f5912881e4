import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Game, ViewProps } from '../../src/components/frame/game';
import { GameScreen } from '../../src/components/frame/GameScreen/GameScreen';
import { MonitorScreen } from '../../src/components/frame/MonitorScreen/MonitorScreen';
import { GameLanguageContext, type Language } from '../../src/components/language/contexts';
import { CHAT } from '../../src/components/stories/room';
import { withTempo } from '../../src/components/stories/tempo';

/** A game under way gets all that crowds its bar: undo, hints, the chat, a clock and who is there. */
function crowded(view: ViewProps): ViewProps {
  if (!view.state.board || view.state.results) return view;
  return withTempo(view, {
    canUndo: true,
    hints: true,
    turnLimitMs: 120_000,
    leftMs: 100_000,
    away: [],
  });
}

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
        {...crowded(view)}
        chat={{ ...CHAT, messages: [] }}
        onUndo={ignore}
        onHint={async () => undefined}
        onAction={ignore}
        onStart={ignore}
        onLeave={ignore}
        onLanguageChange={ignore}
      />
    </GameLanguageContext>,
  );
}

export const drawTelevision = (game: Game, view: ViewProps): (() => void) =>
  draw(<MonitorScreen game={game} state={crowded(view).state} />);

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
