import { hashPassword } from '../accounts/passwords';
import type { Store } from '../store/store';

export const DEMO_PASSWORD = 'tablee-demo';
export const DEMO_PLAYERS = ['joueur1', 'joueur2', 'joueur3', 'joueur4'];

/** Adds those that are missing, and leaves the others as they have become. */
export async function addDemoAccounts(store: Store): Promise<void> {
  for (const username of [...DEMO_PLAYERS, 'admin', 'visiteur']) {
    const email = `${username}@tablee.example`;
    if (store.users.byName(username) ?? store.users.byEmail(email)) continue;
    store.users.add({
      username,
      email,
      passwordHash: await hashPassword(DEMO_PASSWORD),
      verifiedEmail: true,
      admin: username === 'admin',
      canPlay7wonders: username !== 'visiteur',
    });
  }
}
