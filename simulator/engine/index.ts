// `tablee/engine`: what a game's rules are written with. It runs in Node and in a browser.
export {
  type CustomGame,
  defineGame,
  type GameDescription,
} from '../../src/catalogue/custom/defineGame';
export { at, range, sum } from '../../src/catalogue/lists';
export { byUser } from './byUser';
export { type CustomRules, defineRules } from './custom/defineRules';
export type { Redeal, RulesDescription } from './custom/description';
export { randomBot } from './custom/randomBot';
export { mixPiles, takeCards } from './deck';
export { note } from './journal';
export {
  awaitedSeats,
  botMoves,
  type Match,
  matchOf,
  type Move,
  playMove,
  startMatch,
  viewMatch,
} from './match';
export { type Objection, objection } from './objection';
export { createRandom, nextFraction, nextInteger, pick, type Random, shuffled } from './random';
export { type Placing, rank, rankBy, type Standing } from './ranking';
export type { Bot, OrderRules, Rules, UndoRules, View } from './rules';
export type { SearchRules } from './search';
export { type GameCore, type PlayerIdentity, seatsFrom } from './state';
export {
  type Automatic,
  type HasTasks,
  type Question,
  type Queued,
  queueNext,
  runQueue,
} from './tasks';
export { chooseMove } from './thinking';
