import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { ofKind } from '../../../src/protocol/action';
import { movesOf } from '../../support/moves';

const { newGame, play, attempt, offersOf, logOf, choiceOf } = movesOf(heliopolis);
export { attempt, choiceOf, newGame, play };

export const NOTHING = {
  GOLD: 0,
  WOOD: 0,
  PAPYRUS: 0,
  FER: 0,
  BRONZE: 0,
  FAITH: 0,
  RUBY: 0,
  POINTS: 0,
};

/** A three-player game where the first seat, with only what is given, faces a decision. */
export function facing(phase, stock = {}, player = {}) {
  const game = newGame(3);
  Object.assign(game.players[0], { hand: [], stock: { ...NOTHING, ...stock }, ...player });
  if (phase !== 'MAIN_STATE') Object.assign(game.turn, { hasMoved: true, movesLeft: 0 });
  return { ...game, phase };
}

export const offers = (game, kind) => ofKind(offersOf(game, game.current), kind);
export const walk = (game, steps) => play(game, game.current, (offer) => offer.nbCases === steps);
export const playCard = (game, id) => play(game, 0, (offer) => offer.card?.id === id);
export const stock = (game, seat = 0) => game.players[seat].stock;
export const lastWords = (game, reader = 'seat-1') => logOf(game, reader).at(-1).parts.join('');
