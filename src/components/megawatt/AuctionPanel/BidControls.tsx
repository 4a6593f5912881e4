import type { ReactElement } from 'react';
import { useText } from '../text';
import styles from './AuctionPanel.module.scss';
import type { BidRange } from './bids';
import { BidStepper } from './BidStepper';

interface Props {
  range: BidRange;
  amount: number;
  onChange: (amount: number) => void;
}

export function BidControls({ range: { lowest, highest }, amount, onChange }: Props): ReactElement {
  const t = useText();
  return (
    <>
      <div className={styles.controls}>
        <BidStepper
          range={{ lowest, highest }}
          amount={amount}
          onChange={onChange}
          className={styles.stepper}
        >
          <span className={styles.meter} data-digits={String(amount).length}>
            {[...String(amount)].map((digit, index) => (
              <b key={index}>{digit}</b>
            ))}
          </span>
        </BidStepper>
      </div>
      <p className={styles.hint}>
        {lowest === highest
          ? t('auction.onlyBid', { lowest })
          : t('auction.range', { lowest, highest })}
      </p>
    </>
  );
}
