import { type Amount, goodsOf, type HeliopolisOffer } from '../../catalogue/heliopolis/moves';
import { isCaseType } from '../../catalogue/heliopolis/track';
import { cardName, describeGoods } from '../../catalogue/heliopolis/words';
import type { OfKind } from '../../catalogue/moves';
import { kindOf } from '../../protocol/action';
import type { HeliopolisBoard } from '../../protocol/heliopolis';
import { caseHint } from './caseHints';
import { CASE_LOOKS, GOD_LOOKS, GOOD_LOOKS, type Look } from './pieces/pieces';
import type { Text } from './text';

export interface OfferDescription {
  title: string;
  detail?: string;
  look?: Look;
  price?: Amount;
}

/** "Marché", or the server's own words for types that the catalogue lacks. */
export function destinationOf(t: Text, caseTypes: readonly string[]): string {
  return t.list(caseTypes.map((type) => t.find(`case.${type}`) ?? type));
}

function describeAdvance(
  t: Text,
  { steps, caseTypes }: OfKind<HeliopolisOffer, 'advance'>,
  board?: HeliopolisBoard,
): OfferDescription {
  const type = caseTypes.find(isCaseType);
  return {
    title: [t('squares', { count: steps }), destinationOf(t, caseTypes)]
      .filter(Boolean)
      .join(' · '),
    detail: type && caseHint(t, type, board),
    look: type && CASE_LOOKS[type],
  };
}

function describeForeign(
  t: Text,
  { action, caseType, good, count, card }: OfKind<HeliopolisOffer, 'foreign'>,
  name: string | undefined,
): OfferDescription {
  if (isCaseType(caseType))
    return { title: name ?? t(`case.${caseType}`), look: CASE_LOOKS[caseType] };
  const amount = good && describeGoods(t, { [good]: count });
  const clues = [kindOf(action), amount, card !== undefined && cardName(t, card)];
  return { title: name ?? clues.filter(Boolean).join(' · '), look: good && GOOD_LOOKS[good] };
}

/** Words and a token for any offer, from its fields first and its `name`, as read, otherwise. */
export function describeOffer(
  t: Text,
  offer: HeliopolisOffer,
  name: string | undefined,
  board?: HeliopolisBoard,
): OfferDescription {
  const title = name ?? kindOf(offer.action);
  switch (offer.kind) {
    case 'advance':
      return describeAdvance(t, offer, board);
    case 'replay':
      return { title, look: CASE_LOOKS.REPLAY, price: offer.price };
    case 'produce':
      return {
        title: t('row.produce', { goods: describeGoods(t, goodsOf(offer.gain)) }),
        look: GOOD_LOOKS[offer.gain.good],
      };
    case 'pray':
      return {
        title: t('row.gain', { goods: t('amount.FAITH', { count: offer.faith }) }),
        look: GOOD_LOOKS.FAITH,
        price: offer.price,
      };
    case 'buyRuby': {
      const { price } = offer;
      const detail = price.count > 0 ? undefined : t('row.firstRuby');
      return { title, detail, look: GOOD_LOOKS.RUBY, price };
    }
    case 'steal':
      return { title, look: GOOD_LOOKS[offer.loot.good] };
    case 'addBarrack':
      return { title, look: isCaseType(offer.caseType) ? CASE_LOOKS[offer.caseType] : undefined };
    case 'liftLimit':
      return {
        title,
        detail: t('row.stillPaid'),
        look: GOOD_LOOKS.CARD,
        price: offer.price,
      };
    case 'takeGold':
      return { title, look: GOOD_LOOKS[offer.gain.good] };
    case 'takePoints':
      return {
        title: t('row.gain', { goods: t('amount.POINTS', { count: offer.points }) }),
        look: GOOD_LOOKS.POINTS,
      };
    case 'takeFavour':
      return { title, look: GOD_LOOKS[offer.god] };
    case 'playCard':
    case 'construct':
    case 'pick':
      return describeForeign(t, { ...offer, kind: 'foreign' }, name);
    case 'foreign':
      return describeForeign(t, offer, name);
    case 'pass':
    case 'buyCards':
    case 'sellLot':
    case 'sellAtStart':
    case 'sacrifice':
      return { title };
  }
}
