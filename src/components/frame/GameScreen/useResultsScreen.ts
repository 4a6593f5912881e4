import { type ComponentType, useEffect, useReducer, useState } from 'react';
import type { GameState } from '../../../protocol/state';
import type { ResultsProps } from '../../results/Results/Results';
import { PlainResults } from './PlainResults';

let fetched: ComponentType<ResultsProps> | undefined;

/** Fetches the results screen beforehand, so that `GameScreen` draws a finished game at once. */
export async function loadResults(): Promise<void> {
  // A browser does not fetch a failed module again before a reload.
  fetched = await import('../../results/Results/Results').then(
    ({ Results }) => Results,
    () => PlainResults,
  );
}

/**
 * Undefined until it has come. It is fetched at the first move, so that the last one finds it there:
 * `lazy` would still suspend, and the final count would have no scores to run up.
 */
export function useResultsScreen({ log, results }: GameState): typeof fetched {
  const lastEntry = log?.at(-1)?.id;
  const [entryOnArrival] = useState(lastEntry);
  const isDue = results !== undefined || lastEntry !== entryOnArrival;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isMissing = isDue && !fetched;
  useEffect(() => {
    if (isMissing) void loadResults().then(redraw);
  }, [isMissing]);
  return fetched;
}
