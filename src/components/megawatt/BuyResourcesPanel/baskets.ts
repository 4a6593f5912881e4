import { fuelPrice, storageOf } from '../../../catalogue/megawatt/fuel';
import type { MegawattOffer } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import { type Fuel, FUELS } from '../../../protocol/megawatt';
import { myPosition } from '../../frame/players';
import type { Text } from '../text';
import type { MegawattViewProps } from '../view';

export type Purchase = OfKind<MegawattOffer, 'buyFuel'>;

/** The index of the offer that a basket starts as. */
export function cheapestOf(offers: readonly Purchase[]): number {
  const prices = offers.map((offer) => offer.price);
  return prices.indexOf(Math.min(...prices));
}

/** The offers that differ from a purchase in this fuel alone. */
export function variationsOf(offers: Purchase[], { basket }: Purchase, fuel: Fuel): Purchase[] {
  return offers.filter((offer) =>
    FUELS.every((other) => other === fuel || offer.basket[other] === basket[other]),
  );
}

/** What the next token of a fuel costs, or why it cannot be added. */
export function remarkOn(
  t: Text,
  view: MegawattViewProps,
  { basket, price }: Purchase,
  fuel: Fuel,
  canAdd: boolean,
): string {
  const me = myPosition(view);
  const market = view.state.board?.fuelMarket;
  if (!me || !market) return canAdd ? '' : t('buy.maximum');
  const storage = storageOf(me.plants);
  const next = fuelPrice(fuel, market[fuel] - basket[fuel], 1);
  const stock = me.fuel[fuel];
  if (canAdd) return t('buy.next', { stock, next });
  if (storage[fuel] + (fuel === 'COAL' || fuel === 'OIL' ? storage.HYBRID : 0) === 0)
    return t('buy.unused');
  if (next === Infinity) return t('buy.soldOut', { stock });
  return price + next > me.money ? t('buy.tooDear', { stock, next }) : t('buy.full', { stock });
}
