import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button/Button';
import { Stepper } from '../../ui/Stepper/Stepper';
import { useText } from '../text';

interface Props {
  range: { lowest: number; highest: number };
  amount: number;
  onChange: (amount: number) => void;
  className?: string;
  /** The amount, as it is drawn. */
  children: ReactNode;
}

/** Sets a bid one Elektro at a time, between its MIN and its MAX. */
export function BidStepper({
  range: { lowest, highest },
  amount,
  onChange,
  ...look
}: Props): ReactElement {
  const t = useText();
  const jump = (end: 'min' | 'max', target: number): ReactElement => (
    <Button
      size="small"
      aria-disabled={amount === target}
      data-control={end}
      onClick={() => onChange(target)}
    >
      {t(`auction.${end}`)}
    </Button>
  );
  return (
    <>
      {jump('min', lowest)}
      <Stepper
        {...look}
        label={t('auction.bid')}
        name="bid"
        value={amount}
        values={[amount - 1, amount + 1].filter((value) => value >= lowest && value <= highest)}
        onChange={onChange}
      />
      {jump('max', highest)}
    </>
  );
}
