import type { FastifyRequest } from 'fastify';
import { findSession, type Session } from '../accounts/sessions';
import type { Store } from '../store/store';
import { ApiError } from './errors';

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function requireSession(store: Store, token: string | undefined): Session {
  const session = findSession(store, token);
  if (!session) throw new ApiError(401, 'Unauthorized', 'Sign in first.');
  return session;
}

export function requirePlayer(store: Store, request: FastifyRequest): Session {
  const session = requireSession(store, bearerToken(request));
  if (!session.user.canPlay7wonders)
    throw new ApiError(403, 'Forbidden', 'This account may not play yet.');
  return session;
}
