import { createHmac, ECDH, timingSafeEqual } from 'node:crypto';
import { generateVAPIDKeys } from 'web-push';
import type { Subscription } from '../../src/protocol/notices';
import type { NoticeKeys } from '../store/notices';
import type { Store } from '../store/store';
import { newToken } from '../store/tokens';

export function noticeKeys(store: Store): NoticeKeys {
  return store.notices.keys(() => ({ ...generateVAPIDKeys(), linkSecret: newToken() }));
}

/** Opens one account's choice of mail and nothing else, so it never expires: an old mail's link works. */
export function mailKeyOf(store: Store, userId: string): string {
  const signature = createHmac('sha256', noticeKeys(store).linkSecret).update(userId);
  return `${userId}-${signature.digest('hex').slice(0, 32)}`;
}

export function ownerOfMailKey(store: Store, key: string): string | undefined {
  const userId = key.slice(0, key.lastIndexOf('-'));
  const [given, right] = [Buffer.from(key), Buffer.from(mailKeyOf(store, userId))];
  return given.length === right.length && timingSafeEqual(given, right) ? userId : undefined;
}

/** Whether a message can be encrypted for a browser that gave these. */
export function areUsable({ p256dh, auth }: Subscription['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, 'prime256v1');
  } catch {
    return false;
  }
  return point.length === 65 && Buffer.from(auth, 'base64url').length === 16;
}
