import { type ReactElement, useState } from 'react';
import { at } from '../../../catalogue/lists';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import { BOARD_TAB, type Game } from '../../frame/game';
import { GameScreen, type GameScreenProps } from '../../frame/GameScreen/GameScreen';
import { useTranslatedState } from '../../frame/translated';
import { MoveSummary } from '../../lighting/MoveSummary/MoveSummary';
import { isSameMove } from '../../lighting/sameMove';
import { Spotlight } from '../../lighting/Spotlight/Spotlight';
import { useGuide } from '../../lighting/useGuide';
import { HasOwnExit } from '../../results/exit';
import { Theme } from '../../ui/Theme/Theme';
import { Coach } from '../Coach/Coach';
import type { Lesson } from '../lesson';
import { useGuideWords, useLessonText } from '../text';
import styles from './GuidedGame.module.scss';
import { Pointer } from './Pointer';

/** On a phone. The wide table has neither tab, and shows its board already. */
const TO_THE_BOARD = ['tab:consult', `tab:${BOARD_TAB}`];

export interface GuidedGameProps extends Pick<
  GameScreenProps<GameState, Action>,
  'backHref' | 'onLanguageChange'
> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game;
  /** From `loadLesson`. */
  lesson: Lesson;
  /** From 1 to the number of its scenes. */
  step: number;
  /** Asks for another step: 0 before the first, and one more than there are after the last. */
  onStepChange: (step: number) => void;
}

/** One step of a guided game: the game's own screen, beside what the guide says of it. */
export function GuidedGame({
  game,
  lesson,
  step,
  onStepChange,
  ...screen
}: GuidedGameProps): ReactElement {
  const [t, say, guide] = [useLessonText(), useGuideWords(lesson), useGuide(game)];
  const { userId, scenes } = lesson;
  const { id, state, action, isLater, shows, opensBoard } = at(scenes, step - 1);
  const translated = useTranslatedState(game, state);
  // A new take is a new screen, with nothing selected and no move waiting for its answer.
  const [take, setTake] = useState({ count: 0, isAstray: false });

  function goTo(next: number): void {
    setTake({ count: take.count + Number(next < step), isAstray: false });
    onStepChange(next);
  }

  function judge(sent: Action): void {
    if (action && guide && isSameMove(guide, state.state, sent, action)) goTo(step + 1);
    else setTake({ count: take.count + 1, isAstray: true });
  }

  return (
    <Theme name={game.key} lang={t.language} className={styles.lesson}>
      <Coach
        step={step}
        count={scenes.length}
        isLater={isLater}
        isAstray={take.isAstray}
        task={
          action && <MoveSummary game={game} state={translated} userId={userId} action={action} />
        }
        onPrevious={() => goTo(step - 1)}
        onNext={() => goTo(step + 1)}
      >
        {say(id)}
      </Coach>
      <div className={styles.game}>
        <HasOwnExit value>
          {/* Motion would hold cards up over what is pointed at. */}
          <GameScreen
            key={take.count}
            {...screen}
            game={game}
            state={state}
            userId={userId}
            lit={action}
            skipsMotion
            onAction={judge}
          />
        </HasOwnExit>
      </div>
      {shows && <Pointer spots={shows} />}
      {opensBoard && <Spotlight presses={TO_THE_BOARD} />}
    </Theme>
  );
}
