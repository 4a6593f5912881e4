import { describe, expect, test } from 'vitest';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { CARD_IDS, CARDS, countSymbols } from '../../../src/catalogue/heliopolis/cards';
import { TRACK } from '../../../src/catalogue/heliopolis/track';
import { ofKind } from '../../../src/protocol/action';
import { CASE_TYPES } from '../../../src/protocol/heliopolis';
import { attempt, facing, lastWords, offers, play, playCard, stock, walk } from './support';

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
    expect(heliopolis.offers(paid, 0)).toEqual(ofKind(heliopolis.offers(riding, 0), 'ActionMove'));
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
