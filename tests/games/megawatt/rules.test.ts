import { describe, expect, test } from 'vitest';
import { rank } from '../../../simulator/engine/ranking';
import { megawatt } from '../../../simulator/games/megawatt/rules';
import { STEP_3_CARD } from '../../../simulator/games/megawatt/state';
import { sum } from '../../../src/catalogue/lists';
import { CITIES, LINKS } from '../../../src/catalogue/megawatt/france';
import { fitsIn, fuelPrice, NO_FUEL, storageOf } from '../../../src/catalogue/megawatt/fuel';
import { buildingPrices, distancesIn } from '../../../src/catalogue/megawatt/network';
import { PLANTS } from '../../../src/catalogue/megawatt/plants';
import { kindOf } from '../../../src/protocol/action';
import { auctionedPlant, outputOf } from '../../../src/protocol/megawatt';
import { A, attempt, B, C, citiesInPlay, newGame, play, position, WEST } from './support';

const awaited = (state) => [A, B, C].filter((seat) => megawatt.offers(state, seat).length > 0);
const open = (state, seat, plant) => play(state, seat, (offer) => auctionedPlant(offer) === plant);
const pass = (state, seat) => play(state, seat, 'ActionAuctionPass');
const fold = (state, seat) => play(state, seat, 'ActionAuctionFold');
const buy = (state, seat, nbCoal, nbOil) =>
  play(state, seat, (offer) => offer.nbCoal === nbCoal && offer.nbOil === nbOil);
const build = (state, seat, city?) => play(state, seat, (offer) => offer.cities[0] === city);
const produce = (state, seat, output) => play(state, seat, (offer) => outputOf(offer) === output);
const everyone = (state, move) => [...state.queue].reduce(move, state);
const money = (state) => state.players.map((player) => player.money);

function afterFirstAuctions() {
  let state = play(open(position(), A, 5), B, 'AuctionAction');
  state = pass(pass(state, C), A);
  return open(pass(open(state, A, 7), C), C, 8);
}

describe('the printed facts', () => {
  test('42 plants, 43 cities and 94 links that add up to 1014', () => {
    expect([
      PLANTS.length,
      CITIES.length,
      LINKS.length,
      sum(LINKS.map((link) => link.cost)),
    ]).toEqual([42, 43, 94, 1014]);
  });

  test.each([
    [2, 26, 3],
    [3, 26, 3],
    [4, 30, 4],
  ])('%i players have a pile of %i on %i connected regions', (players, pile, regions) => {
    for (let seed = 0; seed < 20; seed++) {
      const state = newGame(players, String(seed));
      expect([state.pile.length, state.pile[0], state.pile.at(-1), state.regions.length]).toEqual([
        pile,
        11,
        STEP_3_CARD,
        regions,
      ]);
      expect(state.pile).not.toContain(13);
      const distances = distancesIn(state.regions);
      expect([...distances.values()].every((row) => row.size === distances.size)).toBe(true);
    }
  });

  test('the opening market is the original edition’s, with France’s uranium', () => {
    const { market, fuelMarket } = newGame(3);
    expect(market).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
    expect(fuelMarket).toEqual({ COAL: 24, OIL: 18, WASTE: 6, URANIUM: 8 });
    expect(Object.entries(fuelMarket).map(([fuel, stock]) => fuelPrice(fuel, stock, 1))).toEqual([
      1, 3, 7, 5,
    ]);
  });
});

describe('auctions', () => {
  test('the first auctions reorder the table, and fuel is bought from the last', () => {
    const state = afterFirstAuctions();
    expect(money(state)).toEqual([43, 44, 42]);
    expect([state.order, state.queue]).toEqual([
      [C, A, B],
      [B, A, C],
    ]);
  });

  test('nobody may withdraw in round 1', () => {
    expect(megawatt.offers(position(), A).map(kindOf)).not.toContain('ActionAuctionFold');
  });

  test('bidding goes clockwise by seat, not in turn order', () => {
    expect(awaited(open(position({ order: [A, C, B], queue: [A, C, B] }), A, 3))).toEqual([B]);
  });

  test('a fold is for the round, and a pass for one auction', () => {
    expect(awaited(open(fold(position({ round: 2 }), A), B, 3))).toEqual([C]);
    expect(pass(pass(open(position({ round: 2 }), A, 3), B), C).queue).toEqual([B, C]);
  });

  test.each([2, 51, 3.5, '4', null])('a bid of %j is refused', (auctionValue) => {
    expect(attempt(position(), A, 'NewAuctionAction', { auctionValue })).toMatchObject({
      ok: false,
    });
  });

  test('the last buyer pays the plant’s number', () => {
    expect(
      attempt(position({ queue: [C] }), C, 'NewAuctionAction', { auctionValue: 4 }),
    ).toMatchObject({ code: 'InvalidBid' });
  });

  test('a round without a sale scraps the lowest plant', () => {
    expect(everyone(position({ round: 2 }), fold).market).toEqual([4, 5, 6, 7, 8, 9, 10, 11]);
  });

  test('the plant just bought cannot be scrapped, and fuel that no longer fits is lost', () => {
    const owner = { plants: [20, 21, 22], fuel: { ...NO_FUEL, COAL: 9 } };
    const state = open(position({ round: 2, queue: [A] }, [owner]), A, 3);
    expect(megawatt.offers(state, A).map((offer) => offer.powerPlantPrice)).toEqual([20, 21, 22]);
    expect([A, B].map((seat) => megawatt.view(state, seat).state)).toEqual([
      'REMOVE_PLANT',
      'AUCTION',
    ]);
    const after = play(state, A, (offer) => offer.powerPlantPrice === 20);
    expect([after.players[A].fuel.COAL, after.fuelMarket.COAL]).toEqual([4, 24]);
  });
});

describe('fuel', () => {
  test('prices and resupply of a first round', () => {
    let state = buy(buy(buy(afterFirstAuctions(), B, 4, 0), A, 0, 3), C, 3, 0);
    expect(money(state)).toEqual([43 - 9, 44 - 5, 42 - 7]);
    expect(state.queue).toEqual([B, A, C]);
    state = everyone(state, (current, seat) => build(current, seat));
    state = produce(produce(produce(state, A, 2), B, 1), C, 2);
    expect(state.fuelMarket).toEqual({ COAL: 21, OIL: 17, WASTE: 7, URANIUM: 9 });
    expect(
      ['COAL', 'OIL', 'WASTE'].map((fuel) => fuelPrice(fuel, state.fuelMarket[fuel], 1)),
    ).toEqual([2, 3, 6]);
  });

  test('hybrid storage is one pool on top of the pure plants', () => {
    const fits = (COAL, OIL) => fitsIn(storageOf([4, 5]), { ...NO_FUEL, COAL, OIL });
    expect([fits(8, 0), fits(6, 2), fits(4, 4), fits(5, 4), fits(0, 5)]).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test('hoarded tokens shrink the resupply', () => {
    const hoarder = { plants: [20, 31], fuel: { ...NO_FUEL, COAL: 12 } };
    const state = position(
      { phase: 'CONSUMPTION', queue: [A], fuelMarket: { ...NO_FUEL, COAL: 11 } },
      [hoarder],
    );
    expect(produce(state, A, 0).fuelMarket.COAL).toBe(12);
  });
});

describe('building', () => {
  const building = (players, changes = {}) =>
    position({ phase: 'BUY_HOUSE', queue: [A], ...changes }, players);
  const spent = (state, ...cities) =>
    50 - cities.reduce((current, city) => build(current, A, city), state).players[A].money;

  test('a third city scraps plant 3 at once', () => {
    const two = build(build(building([]), A, 'amiens'), A, 'lille');
    const three = build(two, A, 'calais');
    expect([two.players[A].money, three.players[A].money]).toEqual([
      50 - 10 - 17,
      50 - 10 - 17 - 17,
    ]);
    expect([two.market[0], three.market[0], three.market.length]).toEqual([3, 4, 8]);
  });

  test('each city joins the network before the next is priced', () => {
    const paris = building([{ cities: ['paris-1'] }]);
    expect([
      spent(paris, 'paris-2'),
      spent(paris, 'orleans', 'tours'),
      spent(paris, 'tours', 'orleans'),
    ]).toEqual([10, 34, 41]);
    expect(
      spent(building([{ cities: ['paris-1'] }, { cities: ['tours'] }], { step: 2 }), 'tours'),
    ).toBe(29);
  });

  test('a path crosses full cities, but never a region out of play', () => {
    expect(
      spent(
        building([{ cities: ['paris-1'] }, { cities: ['orleans', 'paris-3', 'le-mans'] }]),
        'tours',
      ),
    ).toBe(24);
    const price = (regions) =>
      buildingPrices({ regions, step: 1, houses: {} }, ['amiens']).get('le-mans');
    expect([price(WEST), price(['northEast', 'northWest'])]).toEqual([10 + 19, 10 + 25]);
  });

  test('Step 2 waits for the end of the phase, then scraps one plant', () => {
    const [seventh, ...six] = citiesInPlay(7);
    const reached = build(
      building([{ cities: six }], { queue: [A, B], market: [14, 15, 16, 17, 18, 19, 20, 21] }),
      A,
      seventh,
    );
    const next = build(reached, A);
    expect(next.step).toBe(1);
    expect(megawatt.offers(next, B).flatMap((offer) => offer.cities)).not.toContain(seventh);
    expect(build(next, B)).toMatchObject({ step: 2, market: [11, 15, 16, 17, 18, 19, 20, 21] });
  });
});

describe('the Step 3 card', () => {
  const UNDER = [30, 31, 32, 33, 34, 35, 36, 37];
  const late = (changes, players = []) =>
    position(
      { round: 7, step: 2, step2Scrapped: true, pile: [STEP_3_CARD, ...UNDER], ...changes },
      players,
    );

  test('drawn in the auctions, it stays until they end, then leaves with the lowest plant', () => {
    const drawn = pass(open(late({ queue: [A, B] }), A, 5), B);
    expect([drawn.step, drawn.market.length]).toEqual([2, 7]);
    expect(drawn.pile).not.toEqual(UNDER);
    expect(drawn.pile.toSorted()).toEqual(UNDER);
    expect(fold(drawn, B)).toMatchObject({
      step: 3,
      phase: 'BUY_RESOURCES',
      market: [4, 6, 7, 8, 9, 10],
    });
  });

  test('drawn while building, it applies from the income', () => {
    const drawn = build(
      late({ phase: 'BUY_HOUSE', queue: [A] }, [{ cities: ['amiens', 'lille'] }]),
      A,
      'calais',
    );
    expect([drawn.step, drawn.market]).toEqual([2, [5, 6, 7, 8, 9, 10]]);
    expect(build(drawn, A).step).toBe(3);
  });

  test('drawn in the upkeep, it leaves that resupply at Step 2', () => {
    const next = produce(
      late({ phase: 'CONSUMPTION', queue: [A], fuelMarket: { ...NO_FUEL } }),
      A,
      0,
    );
    expect(next).toMatchObject({
      step: 3,
      market: [4, 5, 6, 7, 8, 9],
      fuelMarket: { COAL: 5, OIL: 3 },
    });
  });

  test('drawn in Step 1, it does Step 2’s scrapping first', () => {
    const next = produce(
      late({ phase: 'CONSUMPTION', queue: [A], step: 1, step2Scrapped: false }),
      A,
      0,
    );
    expect([next.step, next.market.length, next.market[0]]).toEqual([3, 6, 5]);
  });
});

describe('income and the end', () => {
  test('income is capped by cities, and is 10 for none', () => {
    const state = position({ phase: 'CONSUMPTION' }, [
      { plants: [26], fuel: { ...NO_FUEL, OIL: 2 }, cities: citiesInPlay(3) },
    ]);
    expect(
      [produce(state, A, 5), produce(state, A, 0)].map((next) => next.players[A].money - 50),
    ).toEqual([44, 10]);
  });

  test('whoever ends the game need not win, and no last income is paid', () => {
    const players = [
      { cities: citiesInPlay(17), plants: [44, 50] },
      { cities: citiesInPlay(12), plants: [27, 33, 46], fuel: { ...NO_FUEL, COAL: 1, OIL: 2 } },
    ];
    const end = build(position({ phase: 'BUY_HOUSE', queue: [A], step: 3 }, players), A);
    expect(megawatt.results(end).map(({ username, score }) => [username, score])).toEqual([
      ['joueur2', 12],
      ['joueur1', 11],
      ['joueur3', 0],
    ]);
    expect(money(end)).toEqual([50, 50, 50]);
  });

  test('those who have yet to build are told of the city that ends the game', () => {
    const before = position({ phase: 'BUY_HOUSE', queue: [A, C], step: 3 }, [
      { cities: citiesInPlay(15), money: 200 },
    ]);
    const warnings = (state) => state.journal.filter(({ targets }) => targets);
    const sixteen = play(before, A, (offer) => offer.cities.length);
    expect(warnings(sixteen)).toEqual([]);
    const seventeen = play(sixteen, A, (offer) => offer.cities.length);
    const eighteen = play(seventeen, A, (offer) => offer.cities.length);
    expect(warnings(seventeen)).toMatchObject([{ userId: 'seat-1', targets: ['seat-3'] }]);
    expect(warnings(eighteen)).toHaveLength(1);
  });

  test('ties go to cash, then cities, then are shared', () => {
    const table = {
      A: [20, 30, 21],
      B: [20, 20, 21],
      C: [20, 30, 21],
      D: [18, 30, 21],
      E: [18, 30, 20],
      F: [19, 30, 21],
    };
    const results = rank(
      Object.entries(table).map(([userId, [score, ...tieBreaks]]) => ({
        userId,
        username: userId,
        score,
        tieBreaks,
      })),
    );
    expect(Object.fromEntries(results.map(({ userId, position }) => [userId, position]))).toEqual({
      A: 1,
      B: 3,
      C: 1,
      D: 5,
      E: 6,
      F: 4,
    });
  });
});

describe('options', () => {
  const beginners = { options: { length: 'beginner', money: 'open' } };
  const hidden = { options: { length: 'full', money: 'hidden' } };

  test('the beginners’ game has no Step 3 card', () => {
    expect(newGame(3, 'test', beginners.options).pile).toEqual(
      newGame(3).pile.filter((card) => card !== STEP_3_CARD),
    );
  });

  test('a beginner stops at 7 cities, and the game ends once the others have built', () => {
    const cities = citiesInPlay(7);
    const before = position({ ...beginners, phase: 'BUY_HOUSE' }, [
      { cities: cities.slice(0, 6), money: 500 },
    ]);
    const after = build(before, A, cities[6]);
    expect(awaited(after)).toEqual([B]);
    expect(build(build(after, B), C)).toMatchObject({ phase: 'GAME_OVER', step: 1 });
  });

  test('hidden money is shown to its owner alone, until the end', () => {
    const seen = (state, viewer) =>
      megawatt.view(state, viewer).board.players.map((p) => (p.moneyHidden ? null : p.money));
    expect(seen(position(hidden), B)).toEqual([null, 50, null]);
    expect(seen(position(hidden), null)).toEqual([null, null, null]);
    expect(seen(position({ ...hidden, phase: 'GAME_OVER' }), null)).toEqual([50, 50, 50]);
  });

  test('with hidden money, a bidder who cannot raise is asked like any other', () => {
    const state = open(position(hidden, [{}, { money: 2 }]), A, 4);
    expect(megawatt.offers(state, B).map(kindOf)).toEqual(['ActionAuctionPass']);
  });
});
