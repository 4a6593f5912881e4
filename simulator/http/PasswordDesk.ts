import type { FastifyRequest } from 'fastify';
import type { User } from '../../src/protocol/rest';
import { checkPassword } from '../accounts/passwords';
import type { Session } from '../accounts/sessions';
import { RateLimiter } from '../RateLimiter';
import type { Store } from '../store/store';
import { matchKey } from '../store/users';
import { requireAccount } from './access';
import { clientAddress } from './clientAddress';
import { ApiError, TOO_MANY_ATTEMPTS } from './errors';

// Not a 401, which a client would take for the end of its session.
export const WRONG_PASSWORD = new ApiError(403, 'InvalidCredentials', 'The password is wrong.');

/** Checks passwords for every route that takes one, so that they share one allowance of guesses. */
export class PasswordDesk {
  // Only failures count. One address cannot use up an account's attempts and lock its owner out.
  private readonly byAddressAndAccount = new RateLimiter({ burst: 10, everyMs: 60_000 });
  private readonly byAccount = new RateLimiter({ burst: 50, everyMs: 20_000 });
  private readonly byAddress = new RateLimiter({ burst: 60, everyMs: 10_000 });

  constructor(private readonly store: Store) {}

  /** The account that a name or an address opens with this password. */
  async open(request: FastifyRequest, login: string, password: string): Promise<User | undefined> {
    const user = this.store.users.byLogin(login);
    return (await this.check(request, user, login, password)) ? user : undefined;
  }

  /** The caller's session as it stands after the check, during which it may have ended. */
  async confirm(request: FastifyRequest, password: string): Promise<Session> {
    const { user } = requireAccount(this.store, request);
    if (!(await this.check(request, user, user.email, password))) throw WRONG_PASSWORD;
    return requireAccount(this.store, request);
  }

  private async check(
    request: FastifyRequest,
    user: User | undefined,
    login: string,
    password: string,
  ): Promise<boolean> {
    const { users } = this.store;
    const storedHash = user && users.passwordHashOf(user._id);
    // Guesses count against a password, so a new one starts afresh.
    const account = storedHash ?? matchKey(login);
    const address = clientAddress(request);
    const limits: [RateLimiter, string][] = [
      [this.byAddress, address],
      [this.byAddressAndAccount, `${address} ${account}`],
      [this.byAccount, account],
    ];
    const spent = limits.findIndex(([limiter, key]) => !limiter.take(key));
    if (spent >= 0) {
      // No password was tried, so insisting must not shut the address out of every account.
      for (const [limiter, key] of limits.slice(0, spent)) limiter.refund(key);
      throw TOO_MANY_ATTEMPTS;
    }
    const isRight = await checkPassword(password, storedHash);
    // The password may have been changed while it was being checked.
    if (!user || !isRight || users.passwordHashOf(user._id) !== storedHash) return false;
    for (const [limiter, key] of limits) limiter.refund(key);
    return true;
  }
}
