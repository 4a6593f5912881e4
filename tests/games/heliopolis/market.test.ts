import { describe, expect, test } from 'vitest';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { CARD_IDS } from '../../../src/catalogue/heliopolis/cards';
import { kindOf } from '../../../src/protocol/action';
import { attempt, facing, lastWords, offers, play, stock } from './support';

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
