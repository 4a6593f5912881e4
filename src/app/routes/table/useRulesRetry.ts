import { useEffect, useState } from 'react';

const REOPEN = '#rules';

const setHash = (hash: string): void =>
  history.replaceState(history.state, '', location.pathname + location.search + hash);

/** A browser fetches a failed module again only after a reload, which the draft outlives. */
function onRetryRules(): void {
  setHash(REOPEN);
  location.reload();
}

export function useRulesRetry(): { opensRules: boolean; onRetryRules: () => void } {
  const [opensRules] = useState(location.hash === REOPEN);
  useEffect(() => {
    if (opensRules) setHash('');
  }, [opensRules]);
  return { opensRules, onRetryRules };
}
