import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { MegawattBoard, MegawattPlayer } from '../../../protocol/megawatt';
import { playerOf } from '../../../protocol/state';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Icon } from '../../ui/Icon/Icon';
import { type Text, useText } from '../text';
import type { MegawattViewProps } from '../view';
import styles from './AuctionPanel.module.scss';

export const GAVEL = gameIcon('gavel');

export function statusOf(
  t: Text,
  { userId, done }: MegawattPlayer,
  auction: MegawattBoard['auction'],
): string {
  if (done) return done === 'bought' ? t('bidder.bought') : t('bidder.folded');
  if (auction?.passed.includes(userId)) return t('bidder.passed');
  const amount = auction?.bids[userId];
  return amount ? t('bidder.bid', { amount }) : t('bidder.in');
}

/** Where each player stands in the auction, clockwise by seat. */
export function Bidders({ state, userId }: MegawattViewProps): ReactElement | null {
  const t = useText();
  if (!state.board) return null;
  const { players, auction } = state.board;
  const seatOf = (player: MegawattPlayer): number => playerOf(state, player.userId)?.position ?? 0;
  return (
    <ul className={styles.bidders} aria-label={t('bidder.list')}>
      {[...players]
        .sort((a, b) => seatOf(a) - seatOf(b))
        .map((player) => {
          const leads = player.userId === auction?.leader;
          return (
            <li
              key={player.userId}
              aria-current={player.userId === userId || undefined}
              data-spot={`bidder:${player.userId}`}
              data-leads={leads || undefined}
            >
              <PlayerName state={state} userId={player.userId} markSize={15} />{' '}
              <span className={styles.status}>
                {leads && <Icon src={GAVEL} label={t('bidder.leads')} />}{' '}
                {player.userId === userId ? t('bidder.you') : statusOf(t, player, auction)}
              </span>
            </li>
          );
        })}
    </ul>
  );
}
