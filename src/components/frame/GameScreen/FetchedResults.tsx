import { type ComponentType, type ReactElement, useEffect, useReducer, useState } from 'react';
import type { GameKey } from '../../../protocol/games';
import type { GameState } from '../../../protocol/state';
import type { ResultsProps } from '../../results/Results/Results';
import { PleaseWait } from '../PleaseWait/PleaseWait';
import { PlainResults } from './PlainResults';

let Fetched: ComponentType<ResultsProps> | undefined;

/** Fetches the results screen beforehand, so that `GameScreen` draws a finished game at once. */
export async function loadResults(): Promise<void> {
  // A browser does not fetch a failed module again before a reload.
  Fetched ??= await import('../../results/Results/Results').then(
    ({ Results }) => Results,
    () => PlainResults,
  );
}

/** Fetches the results screen at the first move, so that the last one finds it there. */
export function useResultsPrefetch({ log }: GameState): void {
  const lastEntry = log?.at(-1)?.id;
  const [entryOnArrival] = useState(lastEntry);
  const hasMoved = lastEntry !== entryOnArrival;
  useEffect(() => {
    if (hasMoved) void loadResults();
  }, [hasMoved]);
}

/** `lazy` would suspend even once fetched, and the final count would find no scores to run up. */
export function FetchedResults(props: ResultsProps & { gamekey: GameKey }): ReactElement {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isMissing = !Fetched;
  useEffect(() => {
    if (isMissing) void loadResults().then(redraw);
  }, [isMissing]);
  return Fetched ? <Fetched {...props} /> : <PleaseWait gamekey={props.gamekey} />;
}
