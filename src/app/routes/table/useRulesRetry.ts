import { useEffect, useState } from 'react';
import { reloadKeepingValues } from '../../storage';

const REOPEN = '#rules';

const setHash = (hash: string): void =>
  history.replaceState(history.state, '', location.pathname + location.search + hash);

/** A browser fetches a failed module again only after a reload, which the draft outlives. */
function onRetryRules(): void {
  setHash(REOPEN);
  reloadKeepingValues();
}

export function useRulesRetry(): { opensRules: boolean; onRetryRules: () => void } {
  const [opensRules] = useState(location.hash === REOPEN);
  useEffect(() => {
    if (opensRules) setHash('');
  }, [opensRules]);
  return { opensRules, onRetryRules };
}
