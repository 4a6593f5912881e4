import { isRefusal } from '../../src/protocol/outcome';
import { randomCode } from '../store/codes';
import type { Store } from '../store/store';
import { UserError } from '../UserError';
import { addAccount } from './newAccount';

export interface HostAccount {
  username: string;
  /** Only when the account has just been made. */
  password?: string;
}

/** All on a phone's first keyboard, and none that reads as a digit. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const PASSWORD_LENGTH = 12;

const emailOf = (username: string): string => `${username}@tablee.invalid`;

function freeName({ users }: Store): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? 'host' : `host${number}`;
    if (!users.byName(name) && !users.byEmail(emailOf(name))) return name;
  }
}

/** One of the database's admins. It is made if there is none. */
export async function hostAccount(store: Store): Promise<HostAccount> {
  const admin = store.users.all().find((user) => user.admin);
  if (admin) return { username: admin.username };
  const username = freeName(store);
  const password = randomCode(PASSWORD_LENGTH, LETTERS);
  const rights = { admin: true, canPlay7wonders: true, verifiedEmail: true };
  const added = await addAccount(
    store,
    { username, email: emailOf(username), password, ...rights },
    (user) => user,
  );
  if (isRefusal(added)) throw new UserError(`cannot make the host’s account: ${added.message}`);
  return { username, password };
}
