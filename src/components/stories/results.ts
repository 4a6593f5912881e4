import { type GameState, playersOf, type Result, type TableInfo } from '../../protocol/state';
import type { ViewProps } from '../frame/game';

const DURATION_MS = 84 * 60_000;

/** Written: bots record no time and no rating, so each place gets what it would among equals. */
export function asRated<S extends GameState>(view: ViewProps<S>): ViewProps<S> {
  const { results = [] } = view.state;
  const rated = results.map((result): Result => {
    const after = 1516 - (32 * (result.position - 1)) / (results.length - 1);
    return { ...result, durationMs: DURATION_MS, rating: { before: 1500, after } };
  });
  return { ...view, state: { ...view.state, results: rated } };
}

export function withTable<S extends GameState>(
  view: ViewProps<S>,
  info: Partial<TableInfo>,
): ViewProps<S> {
  return { ...view, state: { ...view.state, table: { ...view.state.table, ...info } } };
}

export function withLongNames<S extends GameState>(view: ViewProps<S>): ViewProps<S> {
  const renamed = <P extends { username: string }>(player: P): P => ({
    ...player,
    username: `${player.username}_WWWWWWWWWWWW`,
  });
  const { state } = view;
  const names = {
    networkPlayers: playersOf(state).map(renamed),
    results: state.results?.map(renamed),
  };
  return { ...view, state: { ...state, ...names } };
}
