import { type ReactElement, useId, useState } from 'react';
import type { OrderProps } from '../../frame/game';
import { Button } from '../../ui/Button/Button';
import { Dialog } from '../../ui/Dialog/Dialog';
import { Stepper } from '../../ui/Stepper/Stepper';
import { Elektro } from '../pieces/pieces';
import styles from './MaxBid.module.scss';
import { useOrderText } from './text';

interface Props extends Pick<OrderProps, 'order' | 'onOrder'> {
  plant: number | undefined;
  onClose: () => void;
}

export function MaxBidDialog({ plant, order, onOrder, onClose }: Props): ReactElement {
  const t = useOrderText();
  const howId = useId();
  const { orderId, least = 0, most = least } = order;
  const [chosen, setChosen] = useState(order.amount ?? least);
  // The others go on bidding while this is open.
  const amount = Math.min(most, Math.max(least, chosen));
  return (
    <Dialog title={t('title')} describedBy={howId} onClose={onClose}>
      <p id={howId}>{t.rich('how', { plant: plant ?? '' })}</p>
      <Stepper
        label={t('amount')}
        value={amount}
        values={[amount - 1, amount + 1].filter((value) => value >= least && value <= most)}
        onChange={setChosen}
      >
        <Elektro amount={amount} />
      </Stepper>
      <label className={styles.slider}>
        <input
          type="range"
          min={least}
          max={most}
          value={amount}
          onChange={({ target }) => setChosen(target.valueAsNumber)}
        />
        {t('range', { least, most })}
      </label>
      <div className={styles.answers}>
        {order.isPlaced && (
          <Button
            size="small"
            variant="paper"
            className={styles.withdraw}
            onClick={() => onOrder({ orderId, withdraw: true })}
          >
            {t('withdraw')}
          </Button>
        )}
        <Button variant="paper" onClick={onClose}>
          {t('close')}
        </Button>
        <Button
          variant="primary"
          disabled={least > most}
          onClick={() => onOrder({ orderId, amount })}
        >
          {t('set', { amount })}
        </Button>
      </div>
    </Dialog>
  );
}
