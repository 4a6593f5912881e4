import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { GameState } from '../../protocol/state';
import type { MotionProps } from '../frame/game';
import { useText } from '../frame/text';
import { useMediaQuery } from '../ui/useMediaQuery';
import { AroundUpdate } from './AroundUpdate';
import { type Cue, endsGame, follows } from './cues';
import { createDirector, type Snapshot, snapshotOf } from './director';
import styles from './Motion.module.scss';
import { Overlay, type Take } from './Overlay';

interface Props<S extends GameState> extends MotionProps<S> {
  /** What to show of a change. Both states have a `board`. */
  cuesBetween: (before: S, after: S) => Cue[];
}

/**
 * The layer over a screen on which its changes are shown. The screen beneath is already in its new
 * state, and takes every press.
 */
export function Motion<S extends GameState>({
  before,
  state,
  cuesBetween,
  onSound,
}: Props<S>): ReactElement {
  const t = useText();
  const layer = useRef<HTMLDivElement>(null);
  const [direct] = useState(createDirector);
  const [takes, setTakes] = useState<Take[]>([]);
  const isCalm = useMediaQuery('(prefers-reduced-motion: reduce)');

  const isNext = before !== undefined && follows(before, state);
  const isFinal = isNext && endsGame(before, state);
  // Each shot that ends draws this again, for the same change.
  const cues = useMemo((): Cue[] => {
    // The results cover the board, and nothing of it is shown over them.
    if (isFinal) return [{ kind: 'moment', title: t('results.count') }];
    return isNext ? cuesBetween(before, state) : [];
  }, [before, state, cuesBetween, isNext, isFinal, t]);

  function look(): Snapshot | null {
    const screen = layer.current?.parentElement;
    return screen ? snapshotOf(screen, cues) : null;
  }

  function play(snapshot?: Snapshot | null): void {
    const screen = layer.current?.parentElement;
    if (!screen || !isNext || document.hidden) return setTakes([]);
    const change = { screen, state, cues, snapshot: snapshot ?? undefined, isFinal, isCalm };
    const { takes: added, sound } = direct(change);
    if (added.length > 0) setTakes((current) => (isFinal ? added : [...current, ...added]));
    if (sound) onSound?.(sound);
  }

  return (
    <>
      <div ref={layer} aria-hidden data-motion className={styles.layer}>
        {takes.map((take) => (
          <Overlay
            key={take.id}
            take={take}
            onEnd={() => setTakes((current) => current.filter((other) => other !== take))}
          />
        ))}
      </div>
      <AroundUpdate of={state} before={look} after={play} />
    </>
  );
}
