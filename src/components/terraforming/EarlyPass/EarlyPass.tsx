import { type ReactElement, useState } from 'react';
import type { OrderProps } from '../../frame/game';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Glyph } from '../../ui/Glyph/Glyph';
import styles from './EarlyPass.module.scss';
import { useOrderText } from './text';

/** Leaves word to pass when the viewer's turn comes, or withdraws it. */
export function EarlyPass({ order, onOrder }: Pick<OrderProps, 'order' | 'onOrder'>): ReactElement {
  const t = useOrderText();
  const [isAsking, setAsking] = useState(false);
  const { orderId, isPlaced } = order;
  return (
    <>
      <Button
        size="small"
        variant={isPlaced ? 'paper' : 'secondary'}
        className={styles.button}
        onClick={() => (isPlaced ? onOrder({ orderId, withdraw: true }) : setAsking(true))}
      >
        <Glyph name={isPlaced ? 'check' : 'clock'} size={18} />
        {isPlaced ? t('withdraw') : t('place')}
      </Button>
      {isAsking && (
        <Confirmation
          onConfirm={() => {
            setAsking(false);
            onOrder({ orderId });
          }}
          onCancel={() => setAsking(false)}
        >
          <p>{t.rich('ask')}</p>
          <p className={styles.remark}>{t('remark')}</p>
        </Confirmation>
      )}
    </>
  );
}
