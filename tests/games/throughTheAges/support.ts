import { estateOf } from '../../../simulator/games/throughTheAges/civilisation/estate';
import { figuresOf } from '../../../simulator/games/throughTheAges/civilisation/figures';
import { recount } from '../../../simulator/games/throughTheAges/civilisation/powers';
import { runTasks } from '../../../simulator/games/throughTheAges/interpreter';
import { throughTheAges } from '../../../simulator/games/throughTheAges/rules';
import type { Ages } from '../../../simulator/games/throughTheAges/state';
import { beginTurn } from '../../../simulator/games/throughTheAges/steps/turn';
import { range } from '../../../src/catalogue/lists';
import { isEqual } from '../../../src/protocol/patch';
import { movesOf } from '../../support/moves';

const moves = movesOf(throughTheAges);
export const { newGame, offersOf, attempt, logOf } = moves;

/**
 * The politics phase of the first seat, in round 5. Each civilisation is the starting one but for what
 * is given, and has every action that its cards allow. `workers` adds to the starting technologies.
 */
export function politics(civilisations: object[], table: Partial<Ages> = {}): Ages {
  const game = newGame(Math.max(2, civilisations.length));
  const [civilDeck, militaryDeck] = [Array(40).fill('reserves-i'), Array(20).fill('plunder-i')];
  Object.assign(game, { first: 0, round: 5, age: 1, tasks: [], civilDeck, militaryDeck, ...table });
  game.players.forEach((player, seat) => {
    const { workers, actions, yellowBank, blueBank, ...rest } = { ...civilisations[seat] } as never;
    Object.assign(player, rest, { actions: { civilActions: 4, militaryActions: 2 } });
    Object.assign(player.workers, workers);
    recount(game, seat);
    Object.assign(player.actions, actions);
    player.yellowBank = yellowBank ?? player.yellowBank;
    player.blueBank = blueBank ?? player.blueBank;
  });
  beginTurn(game, table.active ?? 0);
  // The row stays as it is given.
  game.tasks.shift();
  runTasks(game);
  return game;
}

export const awaited = (game: Ages) => game.tasks[0].seat;

const matching =
  (kind: string, fields: object) =>
  ({ move }) =>
    move.kind === kind &&
    Object.entries({ via: undefined, ...fields }).every(([field, value]) =>
      isEqual(move[field], value),
    );

/** The awaited seat's offers of a kind. One through a card is found only if `via` is given. */
export const offered = (game: Ages, kind: string, fields = {}) =>
  offersOf(game, awaited(game)).filter(matching(kind, fields));
export const offer = (game: Ages, kind: string, fields = {}) => offered(game, kind, fields)[0];
export const play = (game: Ages, kind: string, fields = {}, inputs = {}) =>
  moves.play(game, awaited(game), matching(kind, fields), inputs);

/** The first seat's action phase. */
export const acting = (own: object = {}, table: Partial<Ages> = {}) =>
  play(politics([own], table), 'pass');
export const figures = (game: Ages, seat = 0) => figuresOf(estateOf(game, seat));
export const endTurn = (game: Ages) => play(game, 'endTurn');
export const rowWith = (cards: Record<number, string>) =>
  range(13).map((slot) => cards[slot] ?? 'stockpile');
export const completed = (...cards: string[]) => cards.map((card) => ({ card }));

/** The active seat prepares an event of age I, which gives it 1 culture and reveals `card`. */
export function revealing(card: string, civilisations: object[], table: Partial<Ages> = {}): Ages {
  const game = politics(civilisations, { currentEvents: completed('rats', card), ...table });
  game.players[game.active].militaryHand.push('pestilence');
  return play(game, 'prepare', { card: 'pestilence' });
}

/** As many warriors as give this strength. */
export const strong = (strength: number, rest = {}) => ({
  ...rest,
  workers: { warriors: strength, ...rest.workers },
});
