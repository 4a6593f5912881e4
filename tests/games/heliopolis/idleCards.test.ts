import { describe, expect, test } from 'vitest';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { facing, NOTHING } from './support';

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
