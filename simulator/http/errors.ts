import type { FastifyError, FastifyReply } from 'fastify';
import * as v from 'valibot';
import type { Refusal } from '../../src/protocol/outcome';
import type { ApiErrorBody } from '../../src/protocol/rest';
import { StorageError } from '../store/database';

/** Ends a request with a status and `{code, message}`. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: Partial<ApiErrorBody> = {},
  ) {
    super(message);
  }
}

export const TOO_MANY_ATTEMPTS = new ApiError(
  429,
  'TooManyAttempts',
  'Too many attempts. Try again in a few minutes.',
);

export const INVALID_LINK = new ApiError(
  400,
  'InvalidToken',
  'This link has expired or was already used.',
);

const STATUSES: Record<string, number> = {
  TableNotFound: 404,
  AlreadyInGame: 409,
  AlreadyStarted: 409,
  TableFull: 409,
  TooManyTables: 409,
  TooManySlowTables: 409,
  EmailAddressAlreadyTaken: 409,
  UsernameAlreadyTaken: 409,
  TableUnreadable: 410,
  NotStored: 503,
};

export function errorOf({ code, message }: Refusal): ApiError {
  return new ApiError(STATUSES[code] ?? 400, code, message);
}

const NOT_STORED = {
  code: 'NotStored',
  message: 'The server’s database is not available just now. Try again.',
};

export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const parsed = v.safeParse(schema, input);
  if (parsed.success) return parsed.output;
  // The issue's own message would quote the value, which may be a password.
  const field = v.getDotPath(parsed.issues[0]) ?? 'body';
  throw new ApiError(400, 'InvalidRequest', `"${field}" is missing or not valid.`);
}

export function replyWithError(
  error: FastifyError | ApiError,
  reply: FastifyReply,
  report: (error: unknown) => void,
): FastifyReply {
  const send = (status: number, body: ApiErrorBody): FastifyReply => reply.code(status).send(body);
  if (error instanceof ApiError)
    return send(error.status, { ...error.details, code: error.code, message: error.message });
  if (error.statusCode && error.statusCode < 500) {
    return send(error.statusCode, { code: 'InvalidRequest', message: error.message });
  }
  report(error);
  if (error instanceof StorageError) return send(503, NOT_STORED);
  return send(500, { code: 'ServerError', message: 'The server failed.' });
}
