import type { User } from '../../src/protocol/rest';
import type { Store } from '../store/store';

export interface Session {
  user: User;
  token: string;
  expiresAt: number;
}

export function findSession(store: Store, token: unknown): Session | undefined {
  if (typeof token !== 'string') return undefined;
  const found = store.tokens.find(token, 'session');
  const user = found && store.users.byId(found.userId);
  return user && { user, token, expiresAt: found.expiresAt };
}
