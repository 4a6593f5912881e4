import { LOT_POINTS, LOT_SIZE } from '../../../catalogue/heliopolis/figures';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { Amount } from '../pieces/pieces';
import { SaleSteppers } from '../SaleSteppers/SaleSteppers';
import { useMarketSale } from '../selections';
import { useText } from '../text';
import { type HeliopolisPanelProps, myPlayer } from '../view';
import type { Stall } from './stall';

export function useSelling(props: HeliopolisPanelProps): Stall {
  const t = useText();
  const { materials, sale, setSale, total, obstacle, action } = useMarketSale(props);
  return {
    subtitle: t('sell.subtitle', { size: LOT_SIZE, points: LOT_POINTS }),
    children: (
      <SaleSteppers materials={materials} seller={myPlayer(props)} sale={sale} onChange={setSale} />
    ),
    dock: <Bill note={obstacle}>{t.rich('sell.count', { count: total, size: LOT_SIZE })}</Bill>,
    buttons: (
      <ChooseButton action={action} onChoose={props.onChoose}>
        {t.rich('sellFor', { amount: () => <Amount good="POINTS" count={LOT_POINTS} sign="+" /> })}
      </ChooseButton>
    ),
  };
}
