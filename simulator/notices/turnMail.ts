import type { MailStatus } from '../../src/protocol/notices';
import type { Mail, User } from '../../src/protocol/rest';
import type { Notice } from '../store/notices';
import type { Store } from '../store/store';
import type { TableHost } from '../tables/TableHost';
import { mailKeyOf } from './keys';
import { newsOf } from './news';
import { noticeMail } from './wording';

/** On a server that sends mail. */
export function mailStatusOf(store: Store, user: User | undefined): MailStatus {
  if (!user || user.guest) return 'unavailable';
  if (!user.verifiedEmail) return 'unverified';
  return store.notices.wantsMail(user._id) ? 'on' : 'off';
}

/** Written at each attempt. Undefined when it is no longer true, or no longer wanted. */
export async function turnMail(
  { store, host, publicUrl }: { store: Store; host: TableHost; publicUrl: () => string },
  notice: Notice,
  user: User,
): Promise<Mail | undefined> {
  const news = newsOf(host, notice);
  // Nobody was told, so a turn that comes back after an undo is news again.
  if (!news) store.notices.forget(notice);
  if (!news || mailStatusOf(store, user) !== 'on') return undefined;
  return noticeMail(news, user, { address: publicUrl(), key: mailKeyOf(store, user._id) });
}
