import { describe, expect, test } from 'vitest';
import { CARD_IDS, CARDS, countSymbols } from '../../../src/catalogue/heliopolis/cards';
import { TRACK } from '../../../src/catalogue/heliopolis/track';
import { kindOf, ofKind } from '../../../src/protocol/action';
import { CASE_TYPES } from '../../../src/protocol/heliopolis';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { journalFor } from '../../../simulator/engine/journal';
import { movesOf } from '../../support/moves';

const { newGame, play, attempt } = movesOf(heliopolis);
const NOTHING = { GOLD: 0, WOOD: 0, PAPYRUS: 0, FER: 0, BRONZE: 0, FAITH: 0, RUBY: 0, POINTS: 0 };

/** A three-player game where the first seat, with only what is given, faces a decision. */
function facing(phase, stock = {}, player = {}) {
  const game = newGame(3);
  Object.assign(game.players[0], { hand: [], stock: { ...NOTHING, ...stock }, ...player });
  if (phase !== 'MAIN_STATE') Object.assign(game.turn, { hasMoved: true, movesLeft: 0 });
  return { ...game, phase };
}

const offers = (game, kind) => ofKind(heliopolis.offers(game, game.current), kind);
const walk = (game, steps) => play(game, game.current, (offer) => offer.nbCases === steps);
const playCard = (game, id) => play(game, 0, (offer) => offer.card?.id === id);
const stock = (game, seat = 0) => game.players[seat].stock;
const lastWords = (game, reader = 'seat-1') => journalFor(game, reader).at(-1).parts.join('');

test('the track has forty cases of ten types, and the deck 48 cards evenly over the symbols', () => {
  expect(TRACK).toHaveLength(40);
  expect(new Set(TRACK)).toEqual(new Set(CASE_TYPES));
  expect(countSymbols(CARD_IDS)).toEqual({ anubis: 12, bastet: 12, horus: 12, apophis: 12 });
  const effects = Object.values(CARDS).map(({ name, ...card }) => JSON.stringify(card));
  expect(new Set(effects).size).toBe(48);
});

describe('moving', () => {
  test('a move is 2, 3 or 4 cases, and says where it lands', () => {
    const game = facing('MAIN_STATE', {}, { caseNumber: 37 });
    game.players[1].barracks = [39];
    expect(offers(game, 'ActionMove')).toMatchObject([
      { nbCases: 2, caseTypes: ['BARRACKS'], barracksUserId: 'seat-2' },
      { nbCases: 3, caseTypes: ['START'] },
      { nbCases: 4, caseTypes: ['CONSTRUCTION'] },
    ]);
    expect(stock(walk(game, 4)).GOLD).toBe(0);
  });

  test.each([0, 1])('the barrack of seat %i pays it 2 gold from the bank', (owner) => {
    const game = facing('MAIN_STATE');
    game.players[owner].barracks = [2];
    const gains = walk(game, 2).players.map(
      (player, seat) => player.stock.GOLD - stock(game, seat).GOLD,
    );
    expect(gains).toEqual([0, 0, 0].with(owner, 2));
  });

  test('3 iron buy a replay, once a turn', () => {
    expect(attempt(facing('MAIN_STATE', { FER: 2 }), 0, 'ActionReplay')).toMatchObject({
      message: 'Il manque 1 fer',
    });
    const paid = play(facing('MAIN_STATE', { FER: 7 }), 0, 'ActionReplay');
    expect(stock(paid).FER).toBe(4);
    const again = play(walk(paid, 3), 0, 'ActionPass');
    expect(again).toMatchObject({ current: 0, phase: 'MAIN_STATE' });
    expect(offers(again, 'ActionReplay')).toEqual([]);
    expect(play(walk(again, 2), 0, 'ActionPass').current).toBe(1);
  });

  test.each(['coursier', 'char', 'passage', 'khamsin'])('the replay can be paid after %s', (id) => {
    const riding = playCard(facing('MAIN_STATE', { FER: 6 }, { hand: [id] }), id);
    const paid = play(riding, 0, 'ActionReplay');
    expect(stock(paid).FER).toBe(stock(riding).FER - 3);
    expect(heliopolis.offers(paid, 0)).toEqual(offers(riding, 'ActionMove'));
    const again = play(walk(paid, 3), 0, 'ActionPass');
    expect(again).toMatchObject({ current: 0, phase: 'MAIN_STATE' });
    expect(lastWords(again)).toBe('rejoue grâce à ses 3 fers');
  });

  test('Char’s own iron pays for the replay, which is still bought once a turn', () => {
    const riding = playCard(facing('MAIN_STATE', { FER: 2 }, { hand: ['char'] }), 'char');
    expect(stock(play(riding, 0, 'ActionReplay')).FER).toBe(0);
    const paid = play(facing('MAIN_STATE', { FER: 9 }, { hand: ['char'] }), 0, 'ActionReplay');
    expect(offers(playCard(paid, 'char'), 'ActionReplay')).toEqual([]);
  });

  test('a barrack’s pay is something that happens to its owner, not a move', () => {
    const game = facing('MAIN_STATE');
    game.players[1].barracks = [2];
    expect(walk(game, 2).journal.at(-1)).toMatchObject({ userId: 'seat-2', targets: ['seat-2'] });
  });

  test('the replay case gives another move, and another card', () => {
    const game = playCard(
      facing('MAIN_STATE', {}, { caseNumber: 12, hand: ['caravane', 'butin'] }),
      'caravane',
    );
    expect(stock(game).WOOD).toBe(3);
    expect(offers(game, 'ActionPlayActionCard')).toMatchObject([{ ok: false }]);
    expect(stock(playCard(walk(game, 3), 'butin')).FER).toBe(3);
  });

  test('a card that opens a decision leaves the move still to make', () => {
    const game = playCard(facing('MAIN_STATE', {}, { hand: ['joaillier'] }), 'joaillier');
    expect(play(game, 0, 'ActionRuby')).toMatchObject({ current: 0, phase: 'MAIN_STATE' });
  });

  test('a horse rides 1 to 8 cases, and a teleport reaches any type but the start', () => {
    const game = facing('MAIN_STATE', {}, { hand: ['char', 'passage'] });
    expect(offers(playCard(game, 'char'), 'ActionMove').map((move) => move.nbCases)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
    const teleporting = playCard(game, 'passage');
    expect(offers(teleporting, 'ActionMove').map((move) => move.caseNumber)).toEqual([
      1, 2, 3, 4, 5, 7, 10, 12, 15,
    ]);
    expect(play(walk(teleporting, 12), 0, 'ActionPass').current).toBe(1);
  });

  test('a building pays its income when its owner stops on its type of case', () => {
    const game = facing('MAIN_STATE', {}, { buildings: ['sphinx'] });
    expect([2, 3].map((steps) => stock(walk(game, steps)).GOLD)).toEqual([0, 2]);
  });
});

describe('a card that would lead nowhere', () => {
  const idle = (game, viewer = 0) => heliopolis.view(game, viewer).board.idleCards;

  test.each([
    ['embaumeur', {}, { hand: ['fondeur', 'sphinx'] }, { hand: ['fondeur', 'sphinx', 'pesee'] }],
    ['architecte', { WOOD: 1 }, { hand: ['grenier'] }, { stock: { ...NOTHING, WOOD: 2 } }],
    ['macon', {}, { hand: ['grenier'] }, { stock: { ...NOTHING, WOOD: 1 } }],
    ['joaillier', { RUBY: 1 }, {}, { stock: NOTHING }],
    ['procession', { GOLD: 2 }, {}, { stock: { ...NOTHING, GOLD: 3 } }],
    ['garnison', {}, { barracks: [1] }, { barracks: [] }],
  ])('%s is flagged to its holder alone, until it can act', (id, goods, stuck, freed) => {
    const holding = (player) =>
      facing('MAIN_STATE', goods, { ...player, hand: [id, ...(player.hand ?? [])] });
    expect(Object.keys(idle(holding(stuck)))).toEqual([id]);
    expect(idle(holding(stuck), 1)).toBeUndefined();
    expect(idle(holding({ ...stuck, ...freed }))).toBeUndefined();
  });

  test('so are a theft from paupers, and cards taken from an empty table', () => {
    const hand = ['pillard', 'negoce', 'peche', 'scribe', 'moisson'];
    const game = facing('MAIN_STATE', { PAPYRUS: 1 }, { hand });
    expect(idle(game)).toBeUndefined();
    for (const rival of game.players.slice(1)) rival.stock = NOTHING;
    game.players[1].hand.push(...game.deck.splice(0), ...game.river.splice(0), 'butin');
    expect(Object.keys(idle(game))).toEqual(hand.slice(0, 4));
  });
});

describe('the cases', () => {
  test('production is richer in the side’s material, and grows with faith', () => {
    const yields = (game) => offers(game, 'ActionMine').map((offer) => offer.nbResource);
    expect(yields(facing('PRODUCTION_STATE', { FAITH: 9 }, { caseNumber: 2 }))).toEqual([
      3, 5, 3, 3, 3,
    ]);
    expect(yields(facing('PRODUCTION_STATE', { FAITH: 10 }, { caseNumber: 21 }))).toEqual([
      4, 4, 4, 4, 6,
    ]);
  });

  test('a faith step costs 3 gold', () => {
    const game = facing('FAITH_STATE', { GOLD: 7 });
    expect(offers(game, 'ActionFaith').map((offer) => offer.ok)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(stock(play(game, 0, (offer) => offer.nbFaith === 2))).toMatchObject({
      GOLD: 1,
      FAITH: 2,
    });
  });

  test.each([0, 3])('a ruby costs %i bronze with as many rubies owned', (RUBY) => {
    expect(stock(play(facing('RUBY_STATE', { RUBY, BRONZE: 3 }), 0, 'ActionRuby'))).toMatchObject({
      RUBY: RUBY + 1,
      BRONZE: 3 - RUBY,
    });
  });

  test('a barrack costs as much wood as barracks owned, off corners and other barracks', () => {
    const game = facing('BARRACK_STATE', { WOOD: 3 }, { barracks: [1, 2] });
    game.players[2].barracks = [25];
    const free = offers(game, 'ActionAddBarrack').map((offer) => offer.caseNumber);
    expect([...TRACK.keys()].filter((site) => !free.includes(site))).toEqual([
      0, 1, 2, 10, 20, 25, 30,
    ]);
    expect(play(game, 0, 'ActionAddBarrack').players[0]).toMatchObject({
      barracks: [1, 2, 3],
      stock: { WOOD: 1 },
    });
  });

  test('a building is paid for, and never built twice', () => {
    const game = facing(
      'CONSTRUCTION_STATE',
      { WOOD: 2 },
      { hand: ['grenier', 'port', 'obelisque', 'butin'], buildings: ['obelisque'] },
    );
    expect(offers(game, 'ActionPlayBuildingCard').map((offer) => offer.reason)).toEqual([
      undefined,
      'Il manque 1 bois',
      'Déjà construit',
    ]);
    expect(play(game, 0, 'ActionPlayBuildingCard').players[0]).toMatchObject({
      buildings: ['obelisque', 'grenier'],
      stock: { WOOD: 0 },
    });
  });

  test('a theft takes up to 3 of a resource, and tells its victim', () => {
    const game = facing('THEFT_STATE');
    game.players[1].stock = { ...NOTHING, GOLD: 9, FER: 1 };
    game.players[2].stock = NOTHING;
    expect(offers(game, 'ActionTheft').map((offer) => offer.nbResources)).toEqual([3, 1]);
    const after = play(game, 0, 'ActionTheft');
    expect([stock(after).GOLD, stock(after, 1).GOLD]).toEqual([3, 6]);
    expect(after.journal.at(-1).targets).toEqual(['seat-2']);
  });

  test('a sacrifice is 3 identical symbols or 4 different ones', () => {
    const game = facing(
      'SACRIFICE_STATE',
      {},
      { hand: ['char', 'butin', 'char', 'ibis', 'oasis', 'sphinx'] },
    );
    expect(offers(game, 'ActionSacrifice').map((offer) => offer.cardIds.join())).toEqual([
      'butin,char,char',
      'butin,ibis,oasis,sphinx',
      'char,ibis,oasis,sphinx',
    ]);
    const three = play(game, 0, 'ActionSacrifice');
    expect(three.players[0].hand).toEqual(['ibis', 'oasis', 'sphinx']);
    expect(offers(three, 'ActionSacrificeFavour')).toMatchObject([{ god: 'apophis' }]);
    expect(stock(play(three, 0, 'ActionSacrificePoints')).POINTS).toBe(6);
    const four = play(game, 0, (offer) => offer.cardIds?.length === 4);
    expect(stock(play(four, 0, (offer) => offer.god === 'bastet'))).toMatchObject({
      GOLD: 14,
      POINTS: 3,
    });
  });
});

describe('the market', () => {
  const game = facing('MARKET_STATE', { GOLD: 6, WOOD: 9, PAPYRUS: 2 });

  test('a river card costs its position, and the river closes up', () => {
    const after = play(game, 0, 'ActionMarketBuy', { cardsIndex: [1, 4] });
    expect(after.players[0]).toMatchObject({
      hand: [game.river[1], game.river[4]],
      stock: { GOLD: 1 },
    });
    expect(after.river).toEqual([
      ...[0, 2, 3, 5].map((index) => game.river[index]),
      ...game.deck.slice(-2),
    ]);
  });

  test.each([
    [[3, 4], 'TooExpensive'],
    [[0, 1, 2], 'TooManyCards'],
    [[], 'InvalidCards'],
    [[1, 1], 'InvalidCards'],
    [[6], 'InvalidCards'],
    [[-1], 'MalformedAction'],
    [[0.5], 'MalformedAction'],
  ])('buying %j is refused, whatever limits the client claims', (cardsIndex, code) => {
    expect(
      attempt(game, 0, 'ActionMarketBuy', { cardsIndex, money: 99, maxCards: 6 }),
    ).toMatchObject({ code });
  });

  test('2 papyrus lift the limit on cards', () => {
    const after = play(play(game, 0, 'ActionUnlimitedDraw'), 0, 'ActionMarketBuy', {
      cardsIndex: [0, 1, 2, 3],
    });
    expect(after.players[0]).toMatchObject({
      hand: game.river.slice(0, 4),
      stock: { GOLD: 0, PAPYRUS: 0 },
    });
  });

  test('the selection sent with the papyrus comes back on the purchase, and binds nobody', () => {
    const paid = play(game, 0, 'ActionUnlimitedDraw', { basket: [2, 0, 1, 1, 99] });
    expect(offers(paid, 'ActionMarketBuy')).toMatchObject([{ basket: [0, 1, 2], cardsIndex: [] }]);
    const after = play(paid, 0, 'ActionMarketBuy', { cardsIndex: [3] });
    expect(after.players[0].hand).toEqual([game.river[3]]);
    expect(after.turn.basket).toBeUndefined();
  });

  test('10 resources sell for 5 points', () => {
    expect(offers(game, 'ActionMarketSell')).toHaveLength(2);
    expect(stock(play(game, 0, 'ActionMarketSell'))).toMatchObject({
      WOOD: 1,
      PAPYRUS: 0,
      POINTS: 5,
    });
  });

  test('a hand over the limit loses its oldest cards', () => {
    const full = facing('MARKET_STATE', {}, { hand: CARD_IDS.slice(0, 12) });
    const after = play(full, 0, 'ActionMarketBuy', { cardsIndex: [0] });
    expect(after.players[0].hand).toEqual([...CARD_IDS.slice(1, 12), full.river[0]]);
    expect(lastWords(after)).toBe('défausse Fondeur : la main est limitée à 12 cartes');
    expect(lastWords(after, 'seat-2')).toBe('défausse 1 carte en trop');
  });

  test.each(['MARKET_STATE', 'PICK_FROM_RIVER'])(
    'with no card left anywhere, %s can be passed',
    (phase) => {
      const empty = { ...facing(phase), river: [], deck: [] };
      expect(
        heliopolis
          .offers(empty, 0)
          .filter((offer) => offer.ok !== false)
          .map(kindOf),
      ).toEqual(['ActionPass']);
      expect(play(empty, 0, 'ActionPass').current).toBe(1);
    },
  );
});

describe('the start', () => {
  const game = facing('START_STATE', { WOOD: 12, BRONZE: 9, FER: 10 });

  test('gives 20 gold, or 5 points for each lot of 10', () => {
    expect(stock(play(game, 0, 'ActionStartGold')).GOLD).toBe(20);
    const after = play(game, 0, 'ActionStartSell', {
      resourcesToSell: { WOOD: 11, BRONZE: 9, GOLD: 0 },
    });
    expect(stock(after)).toMatchObject({ GOLD: 0, WOOD: 1, BRONZE: 0, POINTS: 10 });
  });

  test.each([
    [{}, 'NotALot'],
    [{ WOOD: 12 }, 'NotALot'],
    [{ BRONZE: 10 }, 'NotOwned'],
    [{ FER: 10 }, 'NotSoldHere'],
    [{ WOOD: 12, PAPYRUS: -2 }, 'MalformedAction'],
  ])('refuses to buy %j', (resourcesToSell, code) => {
    expect(attempt(game, 0, 'ActionStartSell', { resourcesToSell })).toMatchObject({ code });
  });
});

describe('the end', () => {
  test('the eclipse case hastens the Eclipse, but only the end of a round fills it', () => {
    const game = facing('MAIN_STATE', {}, { caseNumber: 8 });
    expect(walk(game, 2)).toMatchObject({ eclipse: 1, phase: 'THEFT_STATE' });
    expect(walk({ ...game, eclipse: 29 }, 2).eclipse).toBe(29);
    const lastTurn = { ...facing('RUBY_STATE'), current: 2 };
    expect(play({ ...lastTurn, eclipse: 28 }, 2, 'ActionPass').phase).toBe('MAIN_STATE');
    expect(play({ ...lastTurn, eclipse: 29 }, 2, 'ActionPass').phase).toBe('GAME_OVER');
  });

  test('the score adds points, buildings, faith, rubies and barracks', () => {
    const game = facing(
      'GAME_OVER',
      { POINTS: 10, FAITH: 9, RUBY: 3 },
      { buildings: ['tresor', 'sanctuaire'], barracks: [1] },
    );
    game.players[1].stock.FAITH = 1;
    const results = heliopolis.results(game);
    expect(results[0].breakdown.map((line) => line.value)).toEqual([10, 9, 14, 12, 2]);
    expect(results.map((result) => result.score)).toEqual([47, 3, 0]);
  });

  test('ties go to gold, then to the other resources', () => {
    const game = facing('GAME_OVER', { GOLD: 1, WOOD: 9 });
    game.players[1].stock = { ...NOTHING, GOLD: 2, FER: 1 };
    game.players[2].stock = { ...NOTHING, GOLD: 2, PAPYRUS: 1, BRONZE: 1 };
    expect(heliopolis.results(game).map((result) => result.userId)).toEqual([
      'seat-3',
      'seat-2',
      'seat-1',
    ]);
  });
});

test('a stored position shows the scores that were counted when it was played', () => {
  const played = walk(facing('MAIN_STATE', { POINTS: 7 }), 2);
  const shown = (game) => heliopolis.view(game, null).board.pawns[0].score;
  const counted = shown(played);
  // As if the rules counted otherwise today.
  const recounted = structuredClone(played);
  recounted.players[0].stock.POINTS += 5;
  expect(shown(recounted)).toBe(counted);
  expect(shown({ ...recounted, scores: undefined })).toBe(counted + 5);
});
