import { describe, expect, test } from 'vitest';
import { throughTheAges } from '../../../simulator/games/throughTheAges/rules';
import type { Ages } from '../../../simulator/games/throughTheAges/state';
import { movesOf } from '../../support/moves';
import { acting, awaited, figures, play, politics, strong } from './support';

const moves = movesOf(throughTheAges);
const choiceOf = (game: Ages) => moves.choiceOf(game, awaited(game));

/** The position in which the bot ends its turn. */
function afterItsActions(game: Ages): Ages {
  const { move } = choiceOf(game);
  return move.kind === 'endTurn' ? game : afterItsActions(play(game, move.kind, move));
}

describe('the strong bot', () => {
  test('heads off an uprising', () => {
    const game = acting({ yellowBank: 12, idleWorkers: 0, stock: { bronze: 3 } });
    expect(figures(game).uprising).toBeGreaterThan(0);
    expect(figures(afterItsActions(game)).uprising).toBe(0);
  });

  test('feeds its people', () => {
    const workers = { agriculture: 0, religion: 1 };
    const game = acting({ yellowBank: 15, culture: 20, workers, stock: { bronze: 2 } });
    expect(figures(game).famine).toBe(1);
    expect(figures(afterItsActions(game)).famine).toBe(0);
  });

  test('spends what corruption would take', () => {
    const game = acting({ blueBank: 9, stock: { bronze: 5, agriculture: 2 } });
    expect(figures(game).corruption).toBe(2);
    expect(figures(afterItsActions(game)).corruption).toBe(0);
  });

  test('finishes its wonder in the last round', () => {
    const own = { site: { card: 'first-space-flight', built: 2 }, stock: { bronze: 13 } };
    const game = acting(
      { ...own, workers: { oil: 0, computers: 0, movies: 0, tanks: 0 } },
      { age: 4, lastRound: 5 },
    );
    expect(afterItsActions(game).players[0].wonders).toEqual([{ card: 'first-space-flight' }]);
  });

  test('plays the tactic that its units fit', () => {
    const game = acting({ workers: { warriors: 0, knights: 3 }, militaryHand: ['heavy-cavalry'] });
    expect(afterItsActions(game).players[0].tactic).toBe('heavy-cavalry');
  });

  test('plunders the rival who cannot defend', () => {
    const stock = { bronze: 4 };
    const game = politics([
      strong(5, { militaryHand: ['plunder-i'] }),
      strong(4, { stock, militaryHand: ['legion', 'phalanx'] }),
      strong(1, { stock }),
    ]);
    expect(choiceOf(game).move).toMatchObject({ kind: 'attack', target: game.players[2].userId });
  });

  test('neither resigns nor declares a war that it would lose', () => {
    const game = politics([{ militaryHand: ['war-over-territory'] }, strong(9, { culture: 200 })]);
    expect(choiceOf(game).move.kind).toBe('pass');
  });
});
