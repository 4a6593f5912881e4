import { deepStrictEqual, ok } from 'node:assert';
import { expect, test } from 'vitest';
import { pick } from '../../../simulator/engine/random';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { measureTuning } from '../../../simulator/tuning/heliopolis';
import { CARDS, DECK } from '../../../src/catalogue/heliopolis/cards';
import {
  eclipseSize,
  HAND_LIMIT,
  LOT_SIZE,
  RIVER_SIZE,
  SOLD_AT_START,
} from '../../../src/catalogue/heliopolis/figures';
import { isCorner } from '../../../src/catalogue/heliopolis/track';
import { kindOf } from '../../../src/protocol/action';
import { stockOf } from '../../../src/protocol/heliopolis';
import { describeWholeGames } from '../../support/botGames';
import { checkOwnOffersOnly, checkSameView, withPilesMixed } from '../../support/secrets';

const ALL_CARDS = DECK.toSorted().join();
const HONEST_CARDS = DECK.filter((id) => CARDS[id].opens !== 'THEFT_STATE')
  .sort()
  .join();

describeWholeGames(heliopolis, {
  roundCap: eclipseSize(6, 'long'),

  checkLaws({ players, deck, discard, river, eclipse, current, phase, options, round }) {
    const cards = [
      ...deck,
      ...discard,
      ...river,
      ...players.flatMap(({ hand, buildings }) => [...hand, ...buildings]),
    ];
    deepStrictEqual(cards.sort().join(), options.theft ? ALL_CARDS : HONEST_CARDS);
    ok(round <= eclipseSize(players.length, options.length));
    ok(options.theft || phase !== 'THEFT_STATE');
    ok(river.length === RIVER_SIZE || deck.length === 0);
    const barracks = players.flatMap((player) => player.barracks);
    ok(new Set(barracks).size === barracks.length && !barracks.some(isCorner));
    players.forEach(({ stock, hand, buildings }, seat) => {
      ok(Object.values(stock).every((count) => Number.isInteger(count) && count >= 0));
      ok(seat === current || hand.length <= HAND_LIMIT);
      ok(new Set(buildings).size === buildings.length);
    });
    deepStrictEqual(eclipse >= eclipseSize(players.length, options.length), phase === 'GAME_OVER');
  },

  redeal: (state, seat, random) =>
    withPilesMixed(state, random, ({ deck, discard, players }) => [
      [deck, discard, ...players.toSpliced(seat, 1).map(({ hand }) => hand)],
    ]),

  checkSecrets(state, viewer, sent) {
    // Another deck, generator and rival hands must look exactly the same.
    const reshuffled = {
      ...state,
      deck: state.deck.map(() => 'sphinx'),
      discard: [],
      random: state.random.toReversed(),
      players: state.players.map((player, seat) =>
        seat === viewer ? player : { ...player, hand: player.hand.map(() => 'sphinx') },
      ),
    };
    checkSameView(heliopolis, state, reshuffled, viewer);
    checkOwnOffersOnly(state, viewer, sent);
  },

  fillAtRandom(offer, sent, userId, random) {
    if (kindOf(offer) === 'ActionMarketBuy') {
      const affordable = [...sent.river!.keys()].filter((price) => price <= offer.money!);
      return { ...offer, cardsIndex: [pick(random, affordable)] };
    }
    if (kindOf(offer) !== 'ActionStartSell') return offer;
    let wanted = LOT_SIZE;
    const lot = SOLD_AT_START.map((material) => {
      const count = Math.min(wanted, stockOf(sent.players![userId], material));
      wanted -= count;
      return [material, count];
    });
    return { ...offer, resourcesToSell: Object.fromEntries(lot) };
  },
});

test(
  'four-player games last 20 to 45 turns, and each strategy wins at least 15% of them',
  { tags: 'full' },
  () => {
    const { turns, winsByStrategy } = measureTuning(90, 4);
    expect(turns.least).toBeGreaterThanOrEqual(20);
    expect(turns.most).toBeLessThanOrEqual(45);
    expect(Object.keys(winsByStrategy)).toHaveLength(3);
    expect(Math.min(...Object.values(winsByStrategy))).toBeGreaterThanOrEqual(0.15);
  },
);
