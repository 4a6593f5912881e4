import clsx from 'clsx';
import type { ReactElement } from 'react';
import { type GameState, playerOf } from '../../../protocol/state';
import { useText } from '../text';
import styles from './Presence.module.scss';

export interface PresenceProps {
  /** Says who is connected, and whether the table is live or slow. */
  state: GameState;
  /** Nothing is drawn for a bot, or if the server does not say. */
  owner: string;
  /** Shows its word beside the dot. */
  isWorded?: boolean;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** Whether a person has the table open: a full dot, or a ring. Only a live table minds the ring. */
export function Presence({
  state,
  owner,
  isWorded,
  className,
}: PresenceProps): ReactElement | null {
  const t = useText();
  const { connected, bot } = playerOf(state, owner) ?? {};
  if (bot || connected === undefined) return null;
  const status = connected ? 'here' : state.table?.pace === 'slow' ? 'elsewhere' : 'offline';
  const word = t(`presence.${status}`);
  return (
    <span
      className={clsx(styles.presence, className)}
      data-status={status}
      {...(!isWorded && { role: 'img', 'aria-label': word, title: word })}
    >
      {isWorded && word}
    </span>
  );
}
