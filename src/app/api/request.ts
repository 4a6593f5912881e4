import { config } from '../config';

export const CALL_FAILED = 'api call failed';
export const CALL_IN_PROGRESS = 'api call already in progress';
const TIMEOUT_MS = 20_000;

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

export interface RequestOptions {
  body?: unknown;
  token?: string;
  /** Sent as `content-language`, which needs no leave from CORS, and which a server may ignore. */
  language?: string;
  /** In place of the API's base. */
  base?: string;
}

export class CallFailure extends Error {
  /** The server's error code, when it gave one. */
  readonly code: string | undefined;

  constructor(
    message: typeof CALL_FAILED | typeof CALL_IN_PROGRESS,
    /** Undefined when no answer came. */
    readonly status?: number,
    /** The answer's JSON, or its text. */
    readonly body?: unknown,
  ) {
    super(message);
    this.code =
      typeof body === 'object' && body !== null && 'code' in body ? String(body.code) : undefined;
  }
}

export type CallStatus = { status: 'calling' | 'succeeded' } | { status: 'failed'; error: string };

const statuses = new Map<string, CallStatus>();
const inFlight = new Map<string, Promise<unknown>>();

let onTokenRefused: ((path: string) => void) | undefined;

/** Names who is told when a token is turned away: it may have expired, or lost a right. */
export function watchTokenRefusals(listener: typeof onTokenRefused): void {
  onTokenRefused = listener;
}

/** How the last call with this method and path fared. */
export function callStatus(method: Method, path: string): CallStatus | undefined {
  return statuses.get(`${method} ${path}`);
}

async function exchange(
  method: Method,
  path: string,
  { body, token, language, base = config.apiBase }: RequestOptions,
): Promise<unknown> {
  const headers: Record<string, string> = { 'x-requested-with': 'XMLHttpRequest' };
  if (body !== undefined) headers['content-type'] = 'application/json';
  if (token) headers.authorization = `Bearer ${token}`;
  if (language) headers['content-language'] = language;
  const response = await fetch(base.replace(/\/$/, '') + path, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (token && [401, 403].includes(response.status)) onTokenRefused?.(path);
  const text = await response.text();
  let json: unknown;
  try {
    json = text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new CallFailure(CALL_FAILED, response.status, text);
  }
  if (!response.ok) throw new CallFailure(CALL_FAILED, response.status, json);
  return json;
}

/** Calls the API, and rejects with a `CallFailure`. A call that is already in flight is not repeated. */
export async function request<T>(
  method: Method,
  path: string,
  options: RequestOptions = {},
): Promise<T> {
  const key = `${method} ${path}`;
  if (inFlight.has(key)) {
    statuses.set(key, { status: 'failed', error: CALL_IN_PROGRESS });
    throw new CallFailure(CALL_IN_PROGRESS);
  }
  statuses.set(key, { status: 'calling' });
  const call = exchange(method, path, options);
  inFlight.set(key, call);
  try {
    const answer = await call;
    statuses.set(key, { status: 'succeeded' });
    return answer as T;
  } catch (error) {
    statuses.set(key, { status: 'failed', error: CALL_FAILED });
    throw error instanceof CallFailure ? error : new CallFailure(CALL_FAILED);
  } finally {
    inFlight.delete(key);
  }
}

/** For calls that must all count: waits for the same call to end, rather than failing. */
export async function requestInTurn<T>(
  method: Method,
  path: string,
  options?: RequestOptions,
): Promise<T> {
  const key = `${method} ${path}`;
  while (inFlight.has(key)) await inFlight.get(key)?.catch(() => undefined);
  return request(method, path, options);
}

/** The server's code. Without one, `Unreachable`, unless it is the server itself that failed. */
export function codeOf(error: unknown): string {
  const { code, status } = error instanceof CallFailure ? error : {};
  return code || (status === 500 ? 'ServerError' : 'Unreachable');
}

/** Whether the server may have done what was asked, without its answer coming back. */
export function isUnanswered(error: unknown): boolean {
  return codeOf(error) === 'Unreachable';
}
