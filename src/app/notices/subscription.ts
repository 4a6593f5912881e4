import type { NoticeOptions } from '../../protocol/notices';
import { CallFailure, requestInTurn } from '../api/request';

export const OPTIONS_PATH = '/me/notices';
const SUBSCRIPTIONS_PATH = '/me/subscriptions';

/** The worker's registration, if it has one. */
export async function currentWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return 'serviceWorker' in navigator ? navigator.serviceWorker.getRegistration() : undefined;
}

export async function startWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/notifications.js');
  return navigator.serviceWorker.ready;
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** Resolves to false when the browser or the server has no push. The permission must be granted. */
export async function subscribe(token: string): Promise<boolean> {
  if (!('PushManager' in window)) return false;
  const options = await requestInTurn<NoticeOptions>('GET', OPTIONS_PATH, { token }).catch(
    (error: unknown) => {
      if (!(error instanceof CallFailure && error.status === 404)) throw error;
    },
  );
  if (!options) return false;
  const { pushManager } = await startWorker();
  const applicationServerKey = bytesOf(options.publicKey);
  const held = await pushManager.getSubscription();
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer(0));
  // The server has a new database, and so new keys.
  if (held && heldKey.join() !== applicationServerKey.join()) await held.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const body = { ...subscription.toJSON(), language: document.documentElement.lang };
  await requestInTurn('POST', SUBSCRIPTIONS_PATH, { token, body });
  return true;
}

/** A server that is not told finds the subscription dead at its next push. */
export async function unsubscribe(token: string | undefined): Promise<void> {
  const worker = 'PushManager' in window ? await currentWorker() : undefined;
  const subscription = await worker?.pushManager.getSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await Promise.allSettled([
    subscription.unsubscribe(),
    token && requestInTurn('DELETE', SUBSCRIPTIONS_PATH, { token, body }),
  ]);
}
