import { plural } from '../../catalogue/french';
import { cardName } from '../../catalogue/heliopolis/cards';
import { describeGoods } from '../../catalogue/heliopolis/goods';
import { type Amount, goodsOf, type HeliopolisOffer } from '../../catalogue/heliopolis/moves';
import { CASE_NAMES, isCaseType } from '../../catalogue/heliopolis/track';
import type { OfKind } from '../../catalogue/moves';
import { kindOf } from '../../protocol/action';
import { CASE_HINTS } from './caseHints';
import { CASE_LOOKS, GOD_LOOKS, GOOD_LOOKS, type Look } from './pieces/pieces';

export interface OfferDescription {
  title: string;
  detail?: string;
  look?: Look;
  price?: Amount;
}

/** "Marché", or the server's own words for types that the catalogue lacks. */
export function destinationOf(caseTypes: readonly string[]): string {
  return caseTypes.map((type) => (isCaseType(type) ? CASE_NAMES[type] : type)).join(', ');
}

function describeAdvance({
  steps,
  caseTypes,
}: OfKind<HeliopolisOffer, 'advance'>): OfferDescription {
  const type = caseTypes.find(isCaseType);
  return {
    title: [plural(steps, 'case'), destinationOf(caseTypes)].filter(Boolean).join(' · '),
    detail: type && CASE_HINTS[type],
    look: type && CASE_LOOKS[type],
  };
}

function describeForeign({
  action,
  caseType,
  good,
  count,
  card,
}: OfKind<HeliopolisOffer, 'foreign'>): OfferDescription {
  const { name } = action;
  if (isCaseType(caseType))
    return { title: name ?? CASE_NAMES[caseType], look: CASE_LOOKS[caseType] };
  const amount = good && describeGoods({ [good]: count });
  const clues = [kindOf(action), amount, card !== undefined && cardName(card)];
  return { title: name ?? clues.filter(Boolean).join(' · '), look: good && GOOD_LOOKS[good] };
}

/** Words and a token for any offer, from its fields first and its name otherwise. */
export function describeOffer(offer: HeliopolisOffer): OfferDescription {
  const title = offer.action.name ?? kindOf(offer.action);
  switch (offer.kind) {
    case 'advance':
      return describeAdvance(offer);
    case 'replay':
      return { title, look: CASE_LOOKS.REPLAY, price: offer.price };
    case 'produce':
      return {
        title: `Produire ${describeGoods(goodsOf(offer.gain))}`,
        look: GOOD_LOOKS[offer.gain.good],
      };
    case 'pray':
      return { title: `Gagner ${offer.faith} foi`, look: GOOD_LOOKS.FAITH, price: offer.price };
    case 'buyRuby': {
      const { price } = offer;
      const detail =
        price.count > 0 ? undefined : 'Le premier est gratuit, le suivant coûte 1 bronze';
      return { title, detail, look: GOOD_LOOKS.RUBY, price };
    }
    case 'steal':
      return { title, look: GOOD_LOOKS[offer.loot.good] };
    case 'addBarrack':
      return { title, look: isCaseType(offer.caseType) ? CASE_LOOKS[offer.caseType] : undefined };
    case 'liftLimit':
      return {
        title,
        detail: 'Chaque carte se paie toujours en or',
        look: GOOD_LOOKS.CARD,
        price: offer.price,
      };
    case 'takeGold':
      return { title, look: GOOD_LOOKS[offer.gain.good] };
    case 'takePoints':
      return { title: `Gagner ${plural(offer.points, 'point')}`, look: GOOD_LOOKS.POINTS };
    case 'takeFavour':
      return { title, look: GOD_LOOKS[offer.god] };
    case 'playCard':
    case 'construct':
    case 'pick':
      return describeForeign({ ...offer, kind: 'foreign' });
    case 'foreign':
      return describeForeign(offer);
    case 'pass':
    case 'buyCards':
    case 'sellLot':
    case 'sellAtStart':
    case 'sacrifice':
      return { title };
  }
}
