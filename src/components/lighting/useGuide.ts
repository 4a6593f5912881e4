import { use } from 'react';
import type { Action } from '../../protocol/action';
import type { GameState } from '../../protocol/state';
import type { Game } from '../frame/game';
import type { Guide } from './guide';

/** React's `use` must be given the same promise each time. */
const loading = new WeakMap<object, Promise<unknown>>();

/** A game's guide, if it has one. Suspends while it is fetched. */
export function useGuide<S extends GameState, A extends Action>({
  loadGuide,
}: Pick<Game<S, A>, 'loadGuide'>): Guide<S, A> | undefined {
  return loadGuide && use(fetchOnce(loadGuide)).guide;
}

function fetchOnce<T>(load: () => Promise<T>): Promise<T> {
  if (!loading.has(load)) loading.set(load, load());
  return loading.get(load) as Promise<T>;
}
