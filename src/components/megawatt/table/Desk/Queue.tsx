import type { ReactElement } from 'react';
import type { MegawattPlayer } from '../../../../protocol/megawatt';
import { playerOf } from '../../../../protocol/state';
import { PlayerName } from '../../../frame/PlayerName/PlayerName';
import { Icon } from '../../../ui/Icon/Icon';
import { GAVEL, statusOf } from '../../AuctionPanel/Bidders';
import { useText } from '../../text';
import type { MegawattViewProps } from '../../view';
import { useTableText } from '../text';
import styles from './Desk.module.scss';

/** Where each player stands in the phase, in the order in which they play it. */
export function Queue({ state }: MegawattViewProps): ReactElement {
  const t = useText();
  const words = useTableText();
  const { players = [], auction } = state.board ?? {};
  const isAuction = state.state === 'AUCTION';
  const seatOf = ({ userId }: MegawattPlayer): number => playerOf(state, userId)?.position ?? 0;
  const isAwaited = ({ userId }: MegawattPlayer): boolean => !!state.awaited?.includes(userId);
  const order = [...players];
  if (isAuction) order.sort((a, b) => seatOf(a) - seatOf(b));
  if (state.state === 'BUY_RESOURCES') order.reverse();

  function standing(player: MegawattPlayer, index: number): { text: string; isOut: boolean } {
    if (isAuction) {
      const isOut = !!player.done || !!auction?.passed.includes(player.userId);
      return { text: statusOf(t, player, auction), isOut };
    }
    if (isAwaited(player)) return { text: words('queue.now'), isOut: false };
    const isOut = state.state === 'CONSUMPTION' || index < order.findIndex(isAwaited);
    return { text: isOut ? words('queue.done') : words('queue.next'), isOut };
  }

  return (
    <ul className={styles.queue} aria-label={isAuction ? t('bidder.list') : t('board.order')}>
      {order.map((player, index) => {
        const { text, isOut } = standing(player, index);
        const leads = player.userId === auction?.leader;
        return (
          <li
            key={player.userId}
            aria-current={isAwaited(player) || undefined}
            data-leads={leads || undefined}
            data-out={isOut || undefined}
            data-spot={`bidder:${player.userId}`}
          >
            <PlayerName state={state} userId={player.userId} markSize={14} />{' '}
            <span>
              {leads && <Icon src={GAVEL} label={t('bidder.leads')} />} {text}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
