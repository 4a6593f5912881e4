import { type ReactElement, useState } from 'react';
import type { MegawattState } from '../../../protocol/megawatt';
import type { OrderProps } from '../../frame/game';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Icon } from '../../ui/Icon/Icon';
import { GAVEL } from '../AuctionPanel/Bidders';
import styles from './MaxBid.module.scss';
import { MaxBidDialog } from './MaxBidDialog';
import { useOrderText } from './text';

/** Shows the viewer's secret maximum in this auction, and opens the dialog that sets it. */
export function MaxBid({ state, order, onOrder }: OrderProps<MegawattState>): ReactElement {
  const t = useOrderText();
  const [isOpen, setOpen] = useState(false);
  const { amount } = order;
  return (
    <>
      <Button
        size="small"
        variant={amount === undefined ? 'secondary' : 'paper'}
        className={styles.button}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {amount === undefined ? <Icon src={GAVEL} size={20} /> : <Glyph name="check" size={18} />}
        {amount === undefined ? t('open') : t('placed', { amount })}
      </Button>
      {isOpen && (
        <MaxBidDialog
          plant={state.board?.auction?.plant}
          order={order}
          onOrder={(request) => {
            setOpen(false);
            onOrder(request);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
