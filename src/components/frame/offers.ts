import { type Action, isAllowed } from '../../protocol/action';
import type { GameState } from '../../protocol/state';
import type { Reader } from '../language/screenText';
import { namedIn } from './players';
import { useText } from './text';

/** Reads the texts of offers, which go back to the server as they came. */
export interface OfferReader {
  /** Why an action cannot be chosen. Undefined when it can. */
  reasonOf: (action: Action) => string | undefined;
  textOf: <Field extends string>(
    action: Action & Partial<Record<Field, string>>,
    field: Field,
  ) => string | undefined;
}

/** `t` is the game's text. `state` names the players that an offer may be about. */
export function useOfferReader(t: { read: Reader }, state: GameState): OfferReader {
  const notNow = useText()('notNow');
  const textOf: OfferReader['textOf'] = (action, field) =>
    t.read.text(action.phrases?.[field], namedIn(state)) ?? action[field];
  return {
    textOf,
    reasonOf: (action) => (isAllowed(action) ? undefined : (textOf(action, 'reason') ?? notNow)),
  };
}
