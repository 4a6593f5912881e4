import { describe, expect, test } from 'vitest';
import { TRACK } from '../../../src/catalogue/heliopolis/track';
import { attempt, facing, NOTHING, offers, play, stock } from './support';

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
