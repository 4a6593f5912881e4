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

export function requireAdmin(store: Store, token: string | undefined): void {
  if (!requireSession(store, token).user.admin)
    throw new ApiError(403, 'Forbidden', 'This is for admins only.');
}

const MAY_NOT_PLAY = new ApiError(403, 'Forbidden', 'This account may not play yet.');

export function requireAccount(store: Store, request: FastifyRequest): Session {
  const session = requireSession(store, bearerToken(request));
  if (session.user.guest) throw new ApiError(403, 'Forbidden', 'A guest must sign up first.');
  return session;
}

export function requirePlayer(store: Store, request: FastifyRequest): Session {
  const session = requireAccount(store, request);
  if (!session.user.canPlay7wonders) throw MAY_NOT_PLAY;
  return session;
}

/** Lets in those whom an invitation seated, too. The route must then ask `mayEnter` of any table. */
export function requirePlayerOrGuest(store: Store, request: FastifyRequest): Session {
  const session = requireSession(store, bearerToken(request));
  if (!session.user.canPlay7wonders && !session.user.invited) throw MAY_NOT_PLAY;
  return session;
}
