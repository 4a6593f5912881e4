import { type Refusal, refuse } from '../../src/protocol/outcome';
import type { User } from '../../src/protocol/rest';
import type { OwedMail } from '../store/mails';
import type { Store } from '../store/store';
import { matchKey } from '../store/users';
import { withdrawLinks } from './links';
import { EMAIL_TAKEN, objectionToEmail } from './newAccount';

export function cancelEmailChange(store: Store, userId: string): void {
  store.transaction(() => {
    store.emailChanges.remove(userId);
    withdrawLinks(store, userId, 'email');
  });
}

/** What was asked for under the old password lapses. The caller says which sessions end. */
export function savePassword(store: Store, userId: string, passwordHash: string): void {
  store.transaction(() => {
    store.users.update(userId, { password_hash: passwordHash });
    withdrawLinks(store, userId, 'reset');
    cancelEmailChange(store, userId);
  });
}

/** Does not look whether the address has an account: only whoever reads its mail learns that. */
export function askForEmail(
  store: Store,
  user: User,
  typed: string,
): { link: OwedMail; warning: OwedMail } | Refusal {
  const email = typed.trim().normalize();
  const unfit = objectionToEmail(email);
  if (unfit) return unfit;
  if (email === user.email) return refuse('SameEmail', 'This is your address already.');
  return store.transaction(() => {
    cancelEmailChange(store, user._id);
    store.emailChanges.save(user._id, email);
    return {
      link: store.mails.addFor(email, user._id, 'email'),
      warning: store.mails.addFor(user.email, user._id, 'emailAsked'),
    };
  });
}

/** The links that went to the old address lapse. Gives the mail that tells it so. */
export function adoptEmail(store: Store, user: User, email: string): OwedMail | Refusal {
  const owner = store.users.byEmail(email);
  if (owner && owner._id !== user._id) return EMAIL_TAKEN;
  return store.transaction(() => {
    store.users.update(user._id, { email, email_key: matchKey(email), verified: 1 });
    cancelEmailChange(store, user._id);
    for (const purpose of ['reset', 'verify'] as const) withdrawLinks(store, user._id, purpose);
    return store.mails.addFor(user.email, user._id, 'emailChanged');
  });
}
