import { type ReactElement, useEffect, useMemo } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { at } from '../../../catalogue/lists';
import type { Action } from '../../../protocol/action';
import type { Recording } from '../../../protocol/recording';
import type { GameState } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { ignoreRepeatedPress } from '../../ui/Dialog/repeatedPress';
import { Notice } from '../../ui/Notice/Notice';
import { Theme } from '../../ui/Theme/Theme';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { usePageKeys } from '../../ui/usePageKeys';
import type { Game } from '../game';
import { GameScreen } from '../GameScreen/GameScreen';
import { ROOM_FOR_A_TABLE } from '../GameScreen/layout';
import { Movement } from '../Movement';
import { useText } from '../text';
import { usePlayback } from '../Timeline/usePlayback';
import { useTranslatedState } from '../translated';
import { Transport } from '../Transport/Transport';
import styles from './CatchUp.module.scss';
import { MissedMoves } from './MissedMoves';
import { pastStates } from './steps';

export interface CatchUpProps<S extends GameState, A extends Action> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game<S, A>;
  /** One seat's view, from just after its last move. */
  recording: Recording;
  /** Whether a decision awaits the viewer on their return. */
  isMyTurn?: boolean;
  /** Goes back to the game. Escape calls it too. */
  onClose: () => void;
}

/** Steps through what was missed: on the table, or on a phone's board over the list of moves. */
export function CatchUp<S extends GameState, A extends Action>({
  game,
  recording,
  isMyTurn,
  onClose,
}: CatchUpProps<S, A>): ReactElement {
  const t = useText();
  const states = useMemo(() => pastStates<S>(recording), [recording]);
  const { skipsMotion, ...playback } = usePlayback(states.length);
  const past = at(states, playback.step);
  const { userId } = at(recording.viewers, 0);
  const view = { state: useTranslatedState(game, past), userId };
  const isWide = useMediaQuery(ROOM_FOR_A_TABLE);

  usePageKeys(({ key, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented && !document.querySelector('[role=dialog]'))
      onClose();
  });
  useEffect(() => {
    // The press that opens it must not step through it, nor the one that closes it play.
    ignoreRepeatedPress();
    return ignoreRepeatedPress;
  }, []);

  const back = (
    <Button size="small" variant="primary" onClick={onClose}>
      {isMyTurn ? t('missed.play') : t('missed.back')}
    </Button>
  );
  const transport = (
    <Transport {...playback} length={states.length} takesArrowKeys takesFocus>
      {isWide && (
        <div className={styles.lead}>
          {back}
          <h2>{t('news.since')}</h2>
        </div>
      )}
    </Transport>
  );
  if (isWide) {
    return (
      <Theme name={game.key} lang={t.language} className={styles.wide}>
        <GameScreen
          game={game}
          state={past}
          userId={userId}
          readOnly
          skipsMotion={skipsMotion}
          onAction={() => undefined}
        />
        {transport}
      </Theme>
    );
  }
  return (
    <Theme name={game.key} lang={t.language} className={styles.screen}>
      <main className={styles.phone}>
        <header>
          <h1>{t('news.since')}</h1>
          {back}
        </header>
        <div className={styles.board} role="group" aria-label={t('board')} tabIndex={0}>
          <h2>{t('board')}</h2>
          <ErrorBoundary
            resetKeys={[past]}
            fallback={<Notice tone="error">{t('raw.title')}</Notice>}
          >
            {game.Board && <game.Board {...view} />}
          </ErrorBoundary>
        </div>
        <MissedMoves
          game={game}
          states={states}
          userId={userId}
          step={playback.step}
          onStep={(step) => playback.onChange({ step, isPlaying: false })}
        />
      </main>
      {transport}
      <Movement Motion={game.Motion} {...view} skipsMotion={skipsMotion} />
    </Theme>
  );
}
