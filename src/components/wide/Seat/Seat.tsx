import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { ViewProps } from '../../frame/game';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { nameOf } from '../../frame/players';
import { Presence } from '../../frame/Presence/Presence';
import { useText } from '../../frame/text';
import { Icon } from '../../ui/Icon/Icon';
import { useWideText } from '../text';
import styles from './Seat.module.scss';

export interface SeatProps extends ViewProps {
  /** Whose it is. */
  owner: string;
  /** Small, after the name. */
  remark?: ReactNode;
  /** At the end of the name's line: usually `Points`. */
  aside?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A player's corner of the table: outlined when it is mine, and marked while they are awaited. */
export function Seat({ state, userId, owner, ...parts }: SeatProps): ReactElement {
  const t = useText();
  const wide = useWideText();
  const isMine = owner === userId;
  return (
    <div
      role="group"
      aria-label={isMine ? `${nameOf(state, owner)} (${t('menu.you')})` : nameOf(state, owner)}
      className={clsx(styles.seat, parts.className)}
      data-mine={isMine || undefined}
      data-spot={`seat:${owner}`}
    >
      <div className={styles.head}>
        <h3>
          <PlayerName state={state} userId={owner} />
        </h3>
        {!isMine && <Presence state={state} owner={owner} className={styles.presence} />}
        {state.awaited?.includes(owner) && (
          <span role="img" aria-label={wide('toPlay')} className={styles.awaited}>
            <Icon src={gameIcon('sands-of-time')} size={15} />
          </span>
        )}
        <small>{parts.remark}</small>
        {parts.aside}
      </div>
      {parts.children}
    </div>
  );
}
