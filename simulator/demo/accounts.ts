import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../src/catalogue/common/demo';
import { hashPassword } from '../accounts/passwords';
import type { Store } from '../store/store';

export { DEMO_PASSWORD };

/** Adds those that are missing, and leaves the others as they have become. */
export async function addDemoAccounts(store: Store): Promise<void> {
  for (const { username, role } of DEMO_ACCOUNTS) {
    const email = `${username}@tablee.example`;
    if (store.users.byName(username) ?? store.users.byEmail(email)) continue;
    store.users.add({
      username,
      email,
      passwordHash: await hashPassword(DEMO_PASSWORD),
      verifiedEmail: true,
      admin: role === 'admin',
      canPlay7wonders: role !== 'visitor',
    });
  }
}
