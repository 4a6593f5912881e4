// This is part of the first load: after an upgrade, the page can fetch no more of its own code.
import { reloadKeepingValues, stored } from '../storage';
import { isAnswering, isOccupied, watchActivity } from './activity';
import { fetchNewFiles } from './builds';

const RETRY_MS = 1000;

/** The builds that this tab has reloaded for. A cache may go on giving the old page. */
const reloads = stored<{ builds: string[] }>('sessionStorage', 'tablee.upgrades');

let isChecking = false;
let lacksCode = false;
let hasConnected = false;

const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume, RETRY_MS));
const mustWait = (): boolean => isAnswering() || (!lacksCode && isOccupied());

async function reloadIfUpgraded(): Promise<void> {
  for (;;) {
    const build = await fetchNewFiles();
    const builds = reloads.read()?.builds ?? [];
    if (build === '' || (build && builds.includes(build))) return;
    if (build && !mustWait()) {
      reloads.write({ builds: [...builds, build] });
      return reloadKeepingValues();
    }
    // The site is asked again afterwards, so as not to reload into one that has gone down.
    do await pause();
    while (mustWait());
  }
}

function check(): void {
  if (isChecking) return;
  isChecking = true;
  void reloadIfUpgraded().finally(() => (isChecking = false));
}

/** For each socket that connects. All but the page's first may have reached a newer server. */
export function noteConnection(): void {
  if (hasConnected) check();
  hasConnected = true;
}

/** Reloads the page once the site has another build, as soon as that loses nothing. */
export function followUpgrades(): void {
  watchActivity();
  addEventListener('vite:preloadError', () => {
    lacksCode = true;
    check();
  });
}
