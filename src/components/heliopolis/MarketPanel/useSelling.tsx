import { LOT_POINTS, LOT_SIZE, SOLD_AT_MARKET } from '../../../catalogue/heliopolis/figures';
import { sum } from '../../../catalogue/lists';
import { isAllowed } from '../../../protocol/action';
import { type HeliopolisAction, MATERIALS } from '../../../protocol/heliopolis';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Amount } from '../pieces/pieces';
import { type Sale, SaleSteppers } from '../SaleSteppers/SaleSteppers';
import { type HeliopolisPanelProps, myPlayer } from '../view';
import type { Stall } from './stall';

export function isSale({ resourcesToSell, cardsIndex }: HeliopolisAction): boolean {
  return resourcesToSell !== undefined && cardsIndex === undefined;
}

export function useSelling({ actions, onChoose, ...view }: HeliopolisPanelProps): Stall {
  const offers = actions.filter(isSale).filter(isAllowed);
  const [sale, setSale] = useDraft<Sale>('sale', {});
  const materials = MATERIALS.filter(
    (material) =>
      SOLD_AT_MARKET.includes(material) ||
      offers.some((offer) => offer.resourcesToSell?.[material]),
  );
  const chosen = offers.find((offer) =>
    MATERIALS.every(
      (material) => (offer.resourcesToSell?.[material] ?? 0) === (sale[material] ?? 0),
    ),
  );
  const obstacle =
    offers.length === 0 ? 'Pas de quoi faire un lot' : `Il en faut exactement ${LOT_SIZE}`;
  return {
    subtitle: `Vendez ${LOT_SIZE} ressources pour ${LOT_POINTS} points`,
    children: (
      <SaleSteppers materials={materials} seller={myPlayer(view)} sale={sale} onChange={setSale} />
    ),
    dock: (
      <Bill note={!chosen && obstacle}>
        <b>{sum(Object.values(sale))}</b> sur {LOT_SIZE}
      </Bill>
    ),
    buttons: (
      <ChooseButton action={chosen && { ...chosen, idPlayer: view.userId }} onChoose={onChoose}>
        Vendre · <Amount good="POINTS" count={LOT_POINTS} sign="+" />
      </ChooseButton>
    ),
  };
}
