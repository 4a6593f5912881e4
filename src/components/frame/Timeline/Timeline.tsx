import { type ReactElement, useEffect, useEffectEvent, useMemo } from 'react';
import { at } from '../../../catalogue/lists';
import type { Action } from '../../../protocol/action';
import { type Recording, statesOf } from '../../../protocol/recording';
import { actionsOf, type GameState } from '../../../protocol/state';
import type { Language } from '../../language/contexts';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Theme } from '../../ui/Theme/Theme';
import { useMediaQuery } from '../../ui/useMediaQuery';
import type { Game } from '../game';
import { GameScreen } from '../GameScreen/GameScreen';
import { MonitorScreen } from '../MonitorScreen/MonitorScreen';
import { useText } from '../text';
import { Transport } from '../Transport/Transport';
import styles from './Timeline.module.scss';
import { usePlayback } from './usePlayback';

export interface TimelineProps<S extends GameState, A extends Action> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game<S, A>;
  /** The whole game, unpacked: what its viewers received and sent. */
  recording: Recording;
  /** Which of the recording's viewers to follow. */
  viewer?: number;
  /** A player's screen, or the television's. */
  screen?: 'seat' | 'television';
  /** Where the slider starts, from 0. */
  initialStep?: number;
  /** On a seat's screen, each decision's `panel`, or the `move` that answered it. */
  shows?: 'panel' | 'move';
  /** Told of each position reached, and of the first. */
  onStepChange?: (step: number) => void;
  /** Adds a button that closes the replay. */
  backHref?: string;
  /** Adds the language switch. */
  onLanguageChange?: (language: Language) => void;
}

/** The viewer's next move after a step, if it took up one of the offers that they had then. */
function answerTo(
  { steps, viewers }: Recording,
  viewer: number,
  step: number,
  state: GameState,
): Action | null {
  const next = steps.find(({ sent }, index) => index > step && sent?.viewer === viewer)?.sent
    ?.action;
  const offers = actionsOf(state, at(viewers, viewer).userId);
  return next && offers.some(({ offerId }) => offerId === next.offerId) ? next : null;
}

/** Scrubs through a recording, showing the real screen at each step. */
export function Timeline<S extends GameState, A extends Action>({
  game,
  recording,
  viewer = 0,
  screen = 'seat',
  initialStep = 0,
  shows = 'panel',
  onStepChange,
  backHref,
  onLanguageChange,
}: TimelineProps<S, A>): ReactElement {
  const t = useText();
  const states = useMemo(
    () => statesOf(recording, viewer) as (S | undefined)[],
    [recording, viewer],
  );
  const { skipsMotion, ...playback } = usePlayback(states.length, initialStep);
  const { step } = playback;

  const reportStep = useEffectEvent((current: number) => onStepChange?.(current));
  useEffect(() => reportStep(step), [step]);

  const isTelevision = screen === 'television';
  // Scaled down to a phone, the television could not be read: a spectator's screen says the same.
  const isStaged = !useMediaQuery('(width < 700px) or (height < 500px)') && isTelevision;
  const state = states[step];
  const userId = isTelevision ? '' : at(recording.viewers, viewer).userId;

  return (
    <Theme name={game.key} className={styles.timeline}>
      {isStaged ? (
        <MonitorScreen
          game={game}
          state={state}
          skipsMotion={skipsMotion}
          onLanguageChange={onLanguageChange}
        />
      ) : (
        <GameScreen
          game={game}
          state={state}
          userId={userId}
          played={
            shows === 'move' && state
              ? (answerTo(recording, viewer, step, state) as A | null)
              : undefined
          }
          backHref={backHref}
          readOnly
          skipsMotion={skipsMotion}
          onLanguageChange={onLanguageChange}
          onAction={() => undefined}
        />
      )}
      <Transport {...playback} length={states.length} takesArrowKeys hasRemote={isStaged}>
        {backHref && isStaged && (
          <Button size="square" href={backHref} aria-label={t('back')}>
            <Glyph name="close" />
          </Button>
        )}
      </Transport>
    </Theme>
  );
}
