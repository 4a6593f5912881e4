import { expect, test } from 'vitest';
import { resolveOffer, stampOffers, withFormerIds } from './offers';

const short = (missing) => ({
  class: 'Build',
  card: 'mine',
  ok: false,
  reason: `Il manque ${missing}`,
  phrases: { reason: { key: 'short', args: { missing } } },
});
const idsOf = (offers) => stampOffers(offers, 'u1', 3).map((offer) => offer.offerId);

test('an offer’s id depends on what it does, and not on its words', () => {
  expect(idsOf([short(2)])).toEqual(idsOf([short(5)]));
  expect(idsOf([short(2)])).not.toEqual(idsOf([{ ...short(2), card: 'farm' }]));
});

test('an offer that is not allowed is refused with its reason and its phrase', () => {
  const offers = stampOffers([short(2), { class: 'Pass' }], 'u1', 3);
  expect(resolveOffer(offers, offers[0])).toEqual({
    ok: false,
    code: 'NotAllowed',
    message: 'Il manque 2',
    phrase: { key: 'short', args: { missing: 2 } },
  });
});

test('an offer stored without its phrases keeps its id, unless it has changed', () => {
  const { phrases, ...stored } = { ...short(2), userId: 'u1', offerId: '3.stored' };
  const today = stampOffers([short(2), { ...short(2), card: 'farm' }], 'u1', 3);
  expect(withFormerIds([stored], today)).toEqual([{ ...today[0], offerId: '3.stored' }, today[1]]);
});
