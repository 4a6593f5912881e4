import { expect, test } from 'vitest';
import { RULES } from '../../simulator/games/registry';
import { movesOf } from '../support/moves';

test.each(['sevenWonders', 'megawatt', 'heliopolis'])(
  'a game of %s stored before options existed has the default ones',
  (gamekey) => {
    const game = movesOf(RULES[gamekey]).newGame(3);
    const { options, ...stored } = game;
    expect(options).toBeDefined();
    for (const version of [1, 2]) expect(RULES[gamekey].upgrade(stored, version)).toEqual(game);
  },
);
