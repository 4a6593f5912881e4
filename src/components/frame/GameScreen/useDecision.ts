import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Action } from '../../../protocol/action';
import type { Refusal } from '../../../protocol/outcome';

/** A server that neither answers nor acknowledges must not leave the panel locked for ever. */
export const LOCK_MS = 5000;

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

interface Progress<A> {
  key: string;
  view: 'play' | 'consult';
  /** Chosen, and waiting for Oui or Non. */
  chosen?: A;
  /** Set by Oui, to the refusal that was already known then. */
  sent?: { knownRefusal: Refusal | undefined };
  /** A refusal that belongs to an earlier move. */
  oldRefusal?: Refusal;
}

export interface Decision<A> extends Pick<Progress<A>, 'key' | 'view' | 'chosen'> {
  isLocked: boolean;
  refusal: Refusal | undefined;
  show: (view: Progress<A>['view']) => void;
  choose: (action: A | undefined) => void;
  lock: () => void;
}

/** Follows one decision (a phase and my actions, by value) from its arrival to its answer. */
export function useDecision<A extends Action>(
  phase: string,
  actions: A[],
  refusal: Refusal | undefined,
): Decision<A> {
  const canPlay = actions.length > 0;
  const key = useMemo(
    () => (actions.length > 0 ? JSON.stringify([phase, actions], sortKeys) : ''),
    [phase, actions],
  );
  const fresh: Progress<A> = { key, view: canPlay ? 'play' : 'consult' };
  const [stored, setProgress] = useState(fresh);
  const [lastRefusal, setLastRefusal] = useState(refusal);

  // A refusal that comes with the new decision is still news; one from before it is not.
  const progress = stored.key === key ? stored : { ...fresh, oldRefusal: lastRefusal };
  if (progress !== stored) setProgress(progress);
  if (refusal !== lastRefusal) setLastRefusal(refusal);

  const { sent } = progress;
  useEffect(() => {
    if (!sent) return undefined;
    const timer = setTimeout(
      () => setProgress((current) => ({ ...current, sent: undefined })),
      LOCK_MS,
    );
    return () => clearTimeout(timer);
  }, [sent]);

  const isLocked = sent !== undefined && (!refusal || refusal === sent.knownRefusal);
  const choose = useCallback(
    (chosen: A | undefined) => !isLocked && setProgress((current) => ({ ...current, chosen })),
    [isLocked],
  );
  return {
    key,
    view: progress.view,
    chosen: progress.chosen,
    isLocked,
    refusal: refusal === progress.oldRefusal ? undefined : refusal,
    show: (view) => setProgress({ ...progress, view }),
    choose,
    lock: () =>
      setProgress({
        ...progress,
        chosen: undefined,
        sent: { knownRefusal: refusal },
        oldRefusal: refusal,
      }),
  };
}
