import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Action } from '../../../protocol/action';
import type { Refusal } from '../../../protocol/outcome';
import type { DraftStore } from '../draft';
import { decisionKey } from './decisionKey';

/** A server that neither answers nor acknowledges must not leave the panel locked for ever. */
export const LOCK_MS = 5000;

/** Kept with the selection, so that a move whose fate is unknown is still known after a reload. */
const SENT_DRAFT = 'frame.sent';

interface Progress<A> {
  key: string;
  view: 'play' | 'consult';
  /** Chosen, and waiting for Oui or Non. */
  chosen?: A;
  /** Set by Oui, to the refusal that was already known then. */
  sent?: { knownRefusal: Refusal | undefined };
  /** The last move sent for this decision. */
  move?: A;
  /** A refusal that belongs to an earlier move. */
  oldRefusal?: Refusal;
}

export interface Decision<A> extends Pick<Progress<A>, 'key' | 'view' | 'chosen'> {
  isLocked: boolean;
  refusal: Refusal | undefined;
  /** A move that was sent, and has brought neither a new decision nor a refusal. */
  unanswered: A | undefined;
  show: (view: Progress<A>['view']) => void;
  choose: (action: A | undefined) => void;
  lock: (move: A) => void;
}

/** Follows one decision (a phase and my actions, by value) from its arrival to its answer. */
export function useDecision<A extends Action>(
  phase: string,
  actions: A[],
  refusal: Refusal | undefined,
  drafts?: DraftStore,
): Decision<A> {
  const canPlay = actions.length > 0;
  const key = useMemo(() => decisionKey(phase, actions), [phase, actions]);
  const fresh: Progress<A> = { key, view: canPlay ? 'play' : 'consult' };
  const [stored, setProgress] = useState<Progress<A>>(() => ({
    ...fresh,
    move: drafts?.read(key, SENT_DRAFT) as A | undefined,
  }));
  const [lastRefusal, setLastRefusal] = useState(refusal);

  // A refusal that comes with the new decision is still news; one from before it is not.
  const progress = stored.key === key ? stored : { ...fresh, oldRefusal: lastRefusal };
  if (progress !== stored) setProgress(progress);
  if (refusal !== lastRefusal) setLastRefusal(refusal);

  // Only a new decision shows that the last one is over: a move may be lost on its way.
  const draftedKey = useRef(key);
  useEffect(() => {
    if (draftedKey.current !== key) drafts?.clear();
    draftedKey.current = key;
  }, [key, drafts]);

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
  const news = refusal === progress.oldRefusal ? undefined : refusal;
  return {
    key,
    view: progress.view,
    chosen: progress.chosen,
    isLocked,
    refusal: news,
    unanswered: isLocked || news ? undefined : progress.move,
    show: (view) => setProgress({ ...progress, view }),
    choose,
    lock(move) {
      drafts?.write(key, SENT_DRAFT, move);
      setProgress({
        ...progress,
        chosen: undefined,
        move,
        sent: { knownRefusal: refusal },
        oldRefusal: refusal,
      });
    },
  };
}
