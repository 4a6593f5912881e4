import type { ReactElement } from 'react';
import { myPosition, nameOf } from '../../../frame/players';
import { Icon } from '../../../ui/Icon/Icon';
import { GAVEL } from '../../AuctionPanel/Bidders';
import { BidStepper } from '../../AuctionPanel/BidStepper';
import { Elektro } from '../../pieces/pieces';
import { PlantCard } from '../../PlantCard/PlantCard';
import { useText } from '../../text';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './Desk.module.scss';
import { Queue } from './Queue';

function Bid({ play: { view, auction, pick } }: AreaProps): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state } = view;
  const sale = state.board?.auction;
  if (!auction?.range) {
    return (
      <p className={styles.sentence}>
        {sale
          ? words.rich('desk.leading', {
              name: nameOf(state, sale.leader),
              amount: sale.bids[sale.leader] ?? 0,
              plant: sale.plant,
            })
          : words.rich('desk.choosing', { name: nameOf(state, state.awaited?.[0] ?? '') })}
      </p>
    );
  }
  const {
    plant,
    amount,
    range: { lowest, highest },
  } = auction;
  const set = (next: number): void => pick.bid({ plant, amount: next });
  return (
    <div className={styles.bid}>
      <BidStepper range={{ lowest, highest }} amount={amount} onChange={set}>
        <span className={styles.amount}>
          <Elektro amount={amount} />
        </span>
      </BidStepper>
      <p>
        {lowest === highest
          ? t('auction.onlyBid', { lowest })
          : t('auction.range', { lowest, highest })}
        <br />
        {t('moneyLeft', { money: (myPosition(view)?.money ?? amount) - amount })}
      </p>
    </div>
  );
}

/** The plant that is up or picked, the bidders, and the viewer's bid. */
export function AuctionDesk({ play }: AreaProps): ReactElement {
  const plant = play.auction?.plant ?? play.view.state.board?.auction?.plant;
  return (
    <>
      <div key={plant} className={styles.lot}>
        {plant === undefined ? <Icon src={GAVEL} size={44} /> : <PlantCard price={plant} />}
      </div>
      <div className={styles.stack}>
        <Queue {...play.view} />
        <Bid play={play} />
      </div>
    </>
  );
}
