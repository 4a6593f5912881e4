import * as v from 'valibot';
import { aFunction } from '../../../src/catalogue/custom/schema';
import type { Action } from '../../../src/protocol/action';
import type { TableOptions } from '../../../src/protocol/options';
import type { GameState } from '../../../src/protocol/state';
import type { Objection } from '../objection';
import type { Random } from '../random';
import type { Rules } from '../rules';
import type { GameCore, PlayerIdentity } from '../state';

/** Deals again, in a draft, all that a seat cannot see. */
export type Redeal<S extends GameCore = GameCore> = (
  draft: S,
  seat: number,
  random: Random,
) => void;

type AsInRules =
  | 'offers'
  | 'inputs'
  | 'view'
  | 'round'
  | 'points'
  | 'results'
  | 'upgrade'
  | 'undo'
  | 'order'
  | 'search';

/** A game's rules as their author writes them. `S` is the state, `A` an action and `W` a view. */
export interface RulesDescription<
  S extends GameCore = GameCore,
  A extends Action = Action,
  W extends GameState = GameState,
>
  extends Pick<Rules<S, A, W>, AsInRules>, Partial<Pick<Rules<S, A, W>, 'version' | 'bot'>> {
  /** The game's own part of the first state. `options` has every option. */
  setUp(players: PlayerIdentity[], random: Random, options: TableOptions): Omit<S, keyof GameCore>;
  /** Changes a copy of the state, or objects to the inputs. `action` is one of the seat's allowed offers. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most moves have nothing to return
  play(draft: S, seat: number, action: A): Objection | void;
  /** Chooses legal inputs for an offer at random, for the bots. Without it, they stay as offered. */
  fill?(offer: A, random: Random): A;
  /** With it, the stronger bots and the hints search, and `checkGame` looks for leaks. */
  redeal?(draft: S, seat: number, random: Random): void;
}

const optionalFunction = v.optional(aFunction);
const VERSION = 'it must be a whole number from 1';

export const rulesSchema = v.strictObject({
  setUp: aFunction,
  offers: aFunction,
  play: aFunction,
  view: aFunction,
  round: aFunction,
  results: aFunction,
  inputs: optionalFunction,
  fill: optionalFunction,
  points: optionalFunction,
  bot: optionalFunction,
  redeal: optionalFunction,
  version: v.optional(v.pipe(v.number(VERSION), v.integer(VERSION), v.minValue(1, VERSION))),
  upgrade: optionalFunction,
  undo: v.optional(
    v.strictObject({
      hiddenFrom: aFunction,
      continuesPlay: optionalFunction,
      cancelsPlay: optionalFunction,
      secretChoices: v.optional(v.strictObject({ areOpen: aFunction, withdraw: aFunction })),
    }),
  ),
  order: v.optional(v.strictObject({ terms: aFunction, choose: aFunction })),
  search: v.optional(v.record(v.string(), v.unknown())),
});
