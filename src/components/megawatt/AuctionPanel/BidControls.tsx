import type { ReactElement } from 'react';
import { Button } from '../../ui/Button/Button';
import { Stepper } from '../../ui/Stepper/Stepper';
import styles from './AuctionPanel.module.scss';
import type { BidRange } from './bids';

interface Props {
  range: BidRange;
  amount: number;
  onChange: (amount: number) => void;
}

export function BidControls({ range: { lowest, highest }, amount, onChange }: Props): ReactElement {
  const jump = (label: string, target: number): ReactElement => (
    <Button size="small" aria-disabled={amount === target} onClick={() => onChange(target)}>
      {label}
    </Button>
  );
  return (
    <>
      <div className={styles.controls}>
        {jump('MIN', lowest)}
        <Stepper
          label="Mise"
          className={styles.stepper}
          value={amount}
          values={[amount - 1, amount + 1].filter((value) => value >= lowest && value <= highest)}
          onChange={onChange}
        >
          <span className={styles.meter} data-digits={String(amount).length}>
            {[...String(amount)].map((digit, index) => (
              <b key={index}>{digit}</b>
            ))}
          </span>
        </Stepper>
        {jump('MAX', highest)}
      </div>
      <p className={styles.hint}>
        {lowest === highest
          ? `Seule mise possible : ${lowest}`
          : `Votre mise : de ${lowest} à ${highest}`}
      </p>
    </>
  );
}
