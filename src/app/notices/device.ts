import { savedAlerts } from '../storage';
import { currentWorker, startWorker, subscribe, unsubscribe } from './subscription';

/** `pushed`: the server tells this device. Otherwise only an open page can. */
export type Reach = 'pushed' | 'pageOnly' | 'failed';

let latest: { subscriber: string | undefined; reach: Promise<Reach> } | undefined;
let pageNotification: Notification | undefined;

export const isGranted = (): boolean =>
  'Notification' in window && Notification.permission === 'granted';

/**
 * Makes the subscription follow the saved choice, without ever asking for the permission. Each
 * visit confirms it, since a browser may replace it, and another account may have signed in.
 */
export function follow(token: string | undefined): Promise<Reach> {
  const subscriber = savedAlerts.read()?.notification && isGranted() ? token : undefined;
  const earlier = latest;
  async function change(): Promise<Reach> {
    const reach = await earlier?.reach;
    if (subscriber === undefined) await unsubscribe(token);
    else if (earlier?.subscriber === subscriber && reach === 'pushed') return reach;
    else if (await subscribe(subscriber)) return 'pushed';
    return 'pageOnly';
  }
  latest = { subscriber, reach: change().catch(() => 'failed') };
  return latest.reach;
}

/** Those of one table, or all. */
async function clear(tag?: string): Promise<void> {
  pageNotification?.close();
  try {
    for (const shown of (await (await currentWorker())?.getNotifications({ tag })) ?? [])
      shown.close();
  } catch {
    // They stay until they are dismissed.
  }
}

function clearThisTable(): void {
  if (document.visibilityState !== 'hidden') void clear(location.pathname);
}

/** A table's notification goes as its page opens, comes back into view, or is touched. */
export function attendTable(token: string | undefined): void {
  void follow(token);
  clearThisTable();
  // Adding the same listener again changes nothing, and it finds no notification on another page.
  for (const sign of ['visibilitychange', 'click']) document.addEventListener(sign, clearThisTable);
}

/** After a logout. The choice is the browser's, and holds for whoever signs in next. */
export function leave(): void {
  void follow(undefined);
  void clear();
}

/** The page's own notification, unless the server tells this device the same. */
export async function notify(title: string, body: string, isPageOnly = false): Promise<void> {
  // Without `renotify`, one that replaces the last of its tag makes no sound.
  const options = { body, tag: location.pathname, renotify: true, icon: '/icon-192.png' };
  if (!isGranted() || (!isPageOnly && (await latest?.reach) === 'pushed')) return;
  try {
    // Firefox and Safari ignore `renotify`.
    pageNotification?.close();
    pageNotification = new Notification(title, options);
    pageNotification.onclick = () => window.focus();
  } catch {
    // Phones refuse the constructor.
    await (await startWorker()).showNotification(title, options);
  }
}
