import clsx from 'clsx';
import { type ReactElement } from 'react';
import type { GameState } from '../../../protocol/state';
import { Glyph } from '../../ui/Glyph/Glyph';
import type { ViewProps } from '../game';
import { nameOf } from '../players';
import { useText } from '../text';
import { mostPressed, wordTimeLeft } from './time';
import styles from './TimeLeft.module.scss';
import { useIsTimeShort, useTimeLeft } from './useTimeLeft';

export interface TimeLeftProps {
  /** Its `table` holds the deadlines, and the server's clock. */
  state: GameState;
  /** Whose time it is. Nothing is drawn while they have no deadline. */
  owner: string | undefined;
  /** The viewer's own time says in words that it is ending. */
  isMine?: boolean;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** How long a player has to decide, by the server's clock. A screen reader says it only when asked. */
export function TimeLeft({ state, owner, isMine, className }: TimeLeftProps): ReactElement | null {
  const t = useText();
  const time = useTimeLeft(state, owner, (leftMs) => wordTimeLeft(t, leftMs));
  const isShort = useIsTimeShort(state, owner);
  if (time === undefined) return null;
  return (
    <span
      role="timer"
      aria-live="off"
      aria-label={isMine ? t('time.mine') : t('time.theirs', { name: nameOf(state, owner) })}
      className={clsx(styles.time, className)}
      data-mine={isMine || undefined}
      data-short={isShort || undefined}
    >
      <Glyph name={isShort ? 'warning' : 'clock'} />
      {isShort && isMine ? t('time.only', { time }) : time}
    </span>
  );
}

/** The one clock that a screen always shows: the viewer's own, or else the first to run out. */
export function TurnClock({
  state,
  userId,
  className,
}: ViewProps & { className?: string }): ReactElement {
  const owner = mostPressed(state, userId);
  return <TimeLeft state={state} owner={owner} isMine={owner === userId} className={className} />;
}
