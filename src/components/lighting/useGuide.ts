import { use } from 'react';
import type { Action } from '../../protocol/action';
import type { GameState } from '../../protocol/state';
import { fetchOnce } from '../fetchOnce';
import type { Game } from '../frame/game';
import type { Guide } from './guide';

/** A game's guide, if it has one. Suspends while it is fetched. */
export function useGuide<S extends GameState, A extends Action>({
  loadGuide,
}: Pick<Game<S, A>, 'loadGuide'>): Guide<S, A> | undefined {
  return loadGuide && use(fetchOnce(loadGuide)).guide;
}
