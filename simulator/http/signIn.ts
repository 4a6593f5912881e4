import type { FastifyInstance } from 'fastify';
import { type SignInAnswer, signInSchema, type User } from '../../src/protocol/rest';
import { deviceOf } from '../accounts/devices';
import type { Services } from '../services';
import { bearerToken, requireSession } from './access';
import { ApiError, parse } from './errors';

export function signInRoutes(api: FastifyInstance, { store, sockets, passwords }: Services): void {
  api.post('/userinfo/signin', async (request): Promise<SignInAnswer> => {
    const { email, password } = parse(signInSchema, request.body);
    const user = await passwords.open(request, email, password);
    if (!user) throw new ApiError(401, 'InvalidCredentials', 'Invalid Credentials');
    return store.transaction(() => {
      const token = store.tokens.issue(user._id, 'session');
      store.sessions.noteUse(token, deviceOf(request.headers['user-agent']));
      return { ...user, token };
    });
  });

  api.get('/userinfo/me', (request): User => requireSession(store, bearerToken(request)).user);

  api.post('/userinfo/logout', (request) => {
    const token = bearerToken(request);
    if (token) store.tokens.revoke(token);
    sockets.closeWhere((session) => session.token === token);
    return {};
  });
}
