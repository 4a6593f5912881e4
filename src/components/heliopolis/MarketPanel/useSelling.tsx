import { LOT_POINTS, LOT_SIZE, SOLD_AT_MARKET } from '../../../catalogue/heliopolis/figures';
import { sum } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { isAllowed } from '../../../protocol/action';
import { MATERIALS } from '../../../protocol/heliopolis';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Amount } from '../pieces/pieces';
import { type Sale, SaleSteppers } from '../SaleSteppers/SaleSteppers';
import { type HeliopolisPanelProps, myPlayer, offersIn } from '../view';
import type { Stall } from './stall';

export function useSelling(props: HeliopolisPanelProps): Stall {
  const { userId, onChoose } = props;
  const offers = only(offersIn(props), 'sellLot').filter(({ action }) => isAllowed(action));
  const [sale, setSale] = useDraft<Sale>('sale', {});
  const materials = MATERIALS.filter(
    (material) =>
      SOLD_AT_MARKET.includes(material) || offers.some((offer) => offer.goods[material]),
  );
  const chosen = offers.find((offer) =>
    MATERIALS.every((material) => (offer.goods[material] ?? 0) === (sale[material] ?? 0)),
  );
  const obstacle =
    offers.length === 0 ? 'Pas de quoi faire un lot' : `Il en faut exactement ${LOT_SIZE}`;
  return {
    subtitle: `Vendez ${LOT_SIZE} ressources pour ${LOT_POINTS} points`,
    children: (
      <SaleSteppers materials={materials} seller={myPlayer(props)} sale={sale} onChange={setSale} />
    ),
    dock: (
      <Bill note={!chosen && obstacle}>
        <b>{sum(Object.values(sale))}</b> sur {LOT_SIZE}
      </Bill>
    ),
    buttons: (
      <ChooseButton action={chosen && { ...chosen.action, idPlayer: userId }} onChoose={onChoose}>
        Vendre · <Amount good="POINTS" count={LOT_POINTS} sign="+" />
      </ChooseButton>
    ),
  };
}
