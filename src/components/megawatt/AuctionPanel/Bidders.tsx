import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { MegawattBoard, MegawattPlayer } from '../../../protocol/megawatt';
import { playerOf } from '../../../protocol/state';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Icon } from '../../ui/Icon/Icon';
import type { MegawattViewProps } from '../view';
import styles from './AuctionPanel.module.scss';

export const GAVEL = gameIcon('gavel');

function statusOf({ userId, done }: MegawattPlayer, auction: MegawattBoard['auction']): string {
  if (done) return done === 'bought' ? 'A acheté' : 'S’est retiré';
  if (auction?.passed.includes(userId)) return 'A passé';
  return auction?.bids[userId] ? `Mise ${auction.bids[userId]}` : 'En lice';
}

/** Where each player stands in the auction, clockwise by seat. */
export function Bidders({ state, userId }: MegawattViewProps): ReactElement | null {
  if (!state.board) return null;
  const { players, auction } = state.board;
  const seatOf = (player: MegawattPlayer): number => playerOf(state, player.userId)?.position ?? 0;
  return (
    <ul className={styles.bidders} aria-label="Enchérisseurs">
      {[...players]
        .sort((a, b) => seatOf(a) - seatOf(b))
        .map((player) => {
          const leads = player.userId === auction?.leader;
          return (
            <li
              key={player.userId}
              aria-current={player.userId === userId || undefined}
              data-leads={leads || undefined}
            >
              <PlayerName state={state} userId={player.userId} markSize={15} />{' '}
              <span className={styles.status}>
                {leads && <Icon src={GAVEL} label="Mène" />}{' '}
                {player.userId === userId ? 'À vous' : statusOf(player, auction)}
              </span>
            </li>
          );
        })}
    </ul>
  );
}
