import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { at } from '../../../catalogue/lists';
import type { Action } from '../../../protocol/action';
import { type Recording, statesOf } from '../../../protocol/recording';
import type { GameState } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Theme } from '../../ui/Theme/Theme';
import type { Game } from '../game';
import { GameScreen } from '../GameScreen/GameScreen';
import { MonitorScreen } from '../MonitorScreen/MonitorScreen';
import { type Playback, Transport } from '../Transport/Transport';
import styles from './Timeline.module.scss';

const STEP_MS = 1000;

export interface TimelineProps<S extends GameState, A extends Action> {
  game: Game<S, A>;
  recording: Recording;
  /** Which of the recording's viewers to follow. */
  viewer?: number;
  /** A player's screen, or the television's. */
  screen?: 'seat' | 'television';
  initialStep?: number;
  /** Adds a button that closes the replay. */
  backHref?: string;
}

/** Scrubs through a recording, showing the real screen at each step. */
export function Timeline<S extends GameState, A extends Action>({
  game,
  recording,
  viewer = 0,
  screen = 'seat',
  initialStep = 0,
  backHref,
}: TimelineProps<S, A>): ReactElement {
  const states = useMemo(
    () => statesOf(recording, viewer) as (S | undefined)[],
    [recording, viewer],
  );
  const [playback, setPlayback] = useState<Playback>({
    step: initialStep,
    isPlaying: false,
    speed: 1,
  });
  const { step, speed } = playback;
  const isPlaying = playback.isPlaying && step < states.length - 1;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => setPlayback((current) => ({ ...current, step: step + 1 })),
      STEP_MS / speed,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  return (
    <Theme name={game.key} className={styles.timeline}>
      {screen === 'television' ? (
        <MonitorScreen game={game} state={states[step]} />
      ) : (
        <GameScreen
          game={game}
          state={states[step]}
          userId={at(recording.viewers, viewer).userId}
          backHref={backHref}
          readOnly
          onAction={() => undefined}
        />
      )}
      <Transport
        {...playback}
        isPlaying={isPlaying}
        length={states.length}
        onChange={(changes) => setPlayback({ ...playback, isPlaying, ...changes })}
      >
        {backHref && screen === 'television' && (
          <Button size="square" href={backHref} aria-label="Retour">
            <Glyph name="close" />
          </Button>
        )}
      </Transport>
    </Theme>
  );
}
