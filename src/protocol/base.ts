import type { Action } from './action';
import { type GameState, playersOf } from './state';

function baseAction({ offerId, reason, phrases, changes, ...action }: Action): Action {
  return action;
}

/** A state as a server of the base protocol would send it, without the fields that every game adds. */
export function withoutAdditions<S extends GameState>(state: S): S {
  const { table, board, awaited, log, results, ...base } = state;
  const actions = Object.entries(state.actions ?? {}).map(([userId, offers]) => [
    userId,
    offers.map(baseAction),
  ]);
  const networkPlayers = playersOf(state).map(({ userId, username, color, position }) => ({
    userId,
    username,
    color,
    position,
  }));
  return { ...base, networkPlayers, actions: Object.fromEntries(actions) } as S;
}
