import { describe, expect, test } from 'vitest';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { facing, NOTHING, play, walk } from './support';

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
