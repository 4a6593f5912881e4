import { type ReactElement, use, useState } from 'react';
import { GAMES } from '../../../catalogue/games';
import { usePortalText } from '../../../components/language/catalogue';
import { GameLanguageContext, LanguageContext } from '../../../components/language/contexts';
import { GuidedGame, type GuidedGameProps } from '../../../components/lesson/GuidedGame/GuidedGame';
import { LessonCover } from '../../../components/lesson/LessonCover/LessonCover';
import { loadLesson } from '../../../components/lesson/lessons';
import { LESSON_TEXT } from '../../../components/lesson/text';
import type { GameKey } from '../../../protocol/games';
import { type GamePageProps, loadGame } from '../../games';
import { useLanguage } from '../../language/useLanguage';
import { LOBBY_PATH } from '../../paths';
import { useSession } from '../../session/session';
import { stored } from '../../storage';
import { usePageTitle } from '../../usePageTitle';
import { useGame } from '../table/useGame';
import { Sequel } from './Sequel';

const places = stored<Partial<Record<GameKey, unknown>>>('sessionStorage', 'tablee.lesson');

function savedStep(gamekey: GameKey): number {
  const step = places.read()?.[gamekey];
  return typeof step === 'number' && Number.isInteger(step) ? step : 0;
}

function Playing({ game, ...props }: Omit<GuidedGameProps, 'game'> & GamePageProps): ReactElement {
  return <GuidedGame {...props} game={useGame(game)} />;
}

export default function LearnRoute({ gamekey }: { gamekey: GameKey }): ReactElement {
  // Asked for now, the game arrives while its goal is read.
  const game = loadGame(gamekey);
  const lesson = use(loadLesson(gamekey));
  usePageTitle(usePortalText(LESSON_TEXT)('pageTitle', { title: GAMES[gamekey].title }));
  const [step, setStep] = useState(() => savedStep(gamekey));
  const shared = {
    backHref: useSession().user?.canPlay7wonders ? LOBBY_PATH : '/',
    onLanguageChange: useLanguage().choose,
    onStepChange(next: number) {
      places.write({ ...places.read(), [gamekey]: next });
      setStep(next);
    },
  };
  const isOver = step > lesson.scenes.length;
  return (
    <GameLanguageContext value={use(LanguageContext)}>
      {step > 0 && !isOver ? (
        <Playing {...shared} game={game} lesson={lesson} step={step} />
      ) : (
        <LessonCover
          {...shared}
          gamekey={gamekey}
          lesson={lesson}
          sequel={isOver ? <Sequel gamekey={gamekey} options={lesson.options} /> : undefined}
        />
      )}
    </GameLanguageContext>
  );
}
