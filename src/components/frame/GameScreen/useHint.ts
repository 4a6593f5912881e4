import { useState } from 'react';
import type { HintStage } from '../../lighting/HintLine/HintLine';

interface Hint<A> {
  /** Undefined unless one was asked for this very decision. */
  stage: HintStage<A> | undefined;
  warn: () => void;
  ask: () => void;
  dismiss: () => void;
}

/** A hint lasts for one decision. An answer that comes after it, or after a dismissal, is dropped. */
export function useHint<A>(key: string, onHint?: () => Promise<A | undefined>): Hint<A> {
  const [last, setLast] = useState<{ key: string; stage: HintStage<A> }>();
  return {
    stage: last?.key === key ? last.stage : undefined,
    warn: () => setLast({ key, stage: 'warning' }),
    ask() {
      const thinking = { key, stage: 'thinking' } as const;
      setLast(thinking);
      void onHint?.().then((action) =>
        setLast((now) => (now === thinking ? action && { key, stage: action } : now)),
      );
    },
    dismiss: () => setLast(undefined),
  };
}
