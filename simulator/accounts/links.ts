import type { User } from '../../src/protocol/rest';
import type { LinkPurpose } from '../store/schema';
import type { Store } from '../store/store';

const PAGES: Record<LinkPurpose, string> = {
  verify: '/verifyEmail',
  reset: '/changePassword',
  email: '/account/email',
};

export function issueLink(store: Store, address: string, user: User, purpose: LinkPurpose): string {
  const query = new URLSearchParams({
    userId: user._id,
    verifyToken: store.tokens.issue(user._id, purpose),
  });
  return `${address}${PAGES[purpose]}?${query}`;
}

export function isLinkValid(
  store: Store,
  userId: string,
  token: string,
  purpose: LinkPurpose,
): boolean {
  return store.tokens.find(token, purpose)?.userId === userId;
}

/** Whether the link was good. Using one spends the user's others of the same purpose too. */
export function spendLink(
  store: Store,
  userId: string,
  token: string,
  purpose: LinkPurpose,
): boolean {
  if (!isLinkValid(store, userId, token, purpose)) return false;
  store.tokens.revokeAll(userId, purpose);
  return true;
}

/** Voids the links that were sent, and the mails that would bring new ones. */
export function withdrawLinks(store: Store, userId: string, purpose: LinkPurpose): void {
  store.tokens.revokeAll(userId, purpose);
  store.mails.withdraw(userId, purpose);
}
