import * as v from 'valibot';
import type { Action } from '../../protocol/action';
import type { Moment } from '../../protocol/recording';
import { actionsOf, type GameState } from '../../protocol/state';

type ActionOf<S extends GameState> = NonNullable<S['actions']>[string][number];

export interface Moments<S extends GameState> {
  /** The props of a consult tab, a board or a screen. */
  view: (name: string) => { state: S; userId: string };
  /** The props of a panel, but for its callback. */
  panel: (name: string) => { state: S; userId: string; actions: ActionOf<S>[] };
  /** The props of a confirmation, about the first offer that matches. */
  question: (
    name: string,
    matches?: (action: ActionOf<S>) => unknown,
  ) => { state: S; userId: string; action: ActionOf<S> };
}

/** The moments of the games whose stories are loaded, for the controls' picker. */
const LOADED = new Map<string, Moment>();

/** By name. A game's area is its key, with spaces and capitals. */
export function momentsOfArea(area: string): Record<string, Moment> {
  const key = area.replaceAll(' ', '').toLowerCase();
  return Object.fromEntries(
    [...LOADED]
      .filter(([, { gamekey }]) => gamekey.toLowerCase() === key)
      .map(([path, moment]) => [path.replace(/^.*\/|\.json$/g, ''), moment]),
  );
}

/** Reads a game's moments by name, from the files that `import.meta.glob` found. */
export function momentsOf<S extends GameState>(
  schema: v.GenericSchema<S>,
  files: Record<string, Moment>,
): Moments<S> {
  for (const [path, moment] of Object.entries(files)) LOADED.set(path, moment);
  const view: Moments<S>['view'] = (name) => {
    const moment = Object.entries(files).find(([path]) => path.endsWith(`/${name}.json`))?.[1];
    if (!moment) throw new Error(`there is no moment named ${name}`);
    const { state, viewer } = moment;
    v.assert(schema, state);
    return { state, userId: viewer.userId };
  };
  const panel: Moments<S>['panel'] = (name) => {
    const { state, userId } = view(name);
    return { state, userId, actions: actionsOf<Action>(state, userId) as ActionOf<S>[] };
  };
  return {
    view,
    panel,
    question(name, matches = () => true) {
      const { actions, ...rest } = panel(name);
      return { ...rest, action: offerAmong(actions, matches) };
    },
  };
}

export function offerAmong<A>(actions: readonly A[], matches: (action: A) => unknown): A {
  const action = actions.find(matches);
  if (!action) throw new Error('the moment has no such offer');
  return action;
}
