import type { FastifyInstance } from 'fastify';
import { type SignInAnswer, signInSchema, type User } from '../../src/protocol/rest';
import { checkPassword } from '../accounts/passwords';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import { matchKey } from '../store/users';
import { bearerToken, requireSession } from './access';
import { ApiError, parse, TOO_MANY_ATTEMPTS } from './errors';

export function signInRoutes(api: FastifyInstance, { store, sockets }: Services): void {
  // Only failures count. One address cannot use up an account's attempts and lock its owner out.
  const byAddressAndAccount = new RateLimiter({ burst: 10, everyMs: 60_000 });
  const byAccount = new RateLimiter({ burst: 50, everyMs: 20_000 });
  const byAddress = new RateLimiter({ burst: 60, everyMs: 10_000 });

  api.post('/userinfo/signin', async (request): Promise<SignInAnswer> => {
    const { email, password } = parse(signInSchema, request.body);
    const user = store.users.byLogin(email);
    const account = user?._id ?? matchKey(email);
    const limits: [RateLimiter, string][] = [
      [byAddress, request.ip],
      [byAddressAndAccount, `${request.ip} ${account}`],
      [byAccount, account],
    ];
    if (!limits.every(([limiter, key]) => limiter.take(key))) throw TOO_MANY_ATTEMPTS;
    const storedHash = user && store.users.passwordHashOf(user._id);
    const isRight = await checkPassword(password, storedHash);
    // The password may have been changed while it was being checked.
    if (!user || !isRight || store.users.passwordHashOf(user._id) !== storedHash) {
      throw new ApiError(401, 'InvalidCredentials', 'Invalid Credentials');
    }
    for (const [limiter, key] of limits) limiter.refund(key);
    return { ...user, token: store.tokens.issue(user._id, 'session') };
  });

  api.get('/userinfo/me', (request): User => requireSession(store, bearerToken(request)).user);

  api.post('/userinfo/logout', (request) => {
    const token = bearerToken(request);
    if (token) store.tokens.revoke(token);
    sockets.closeWhere((session) => session.token === token);
    return {};
  });
}
