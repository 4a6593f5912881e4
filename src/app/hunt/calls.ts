import {
  HUNT_PATH,
  type HuntCredentials,
  type HuntInputAnswer,
  type HuntLoginAnswer,
  type HuntPuzzle,
  type HuntUser,
} from '../../protocol/hunt';
import { CALL_FAILED, CallFailure, requestInTurn } from '../api/request';
import { config } from '../config';
import { savedSignIn } from '../session/savedSignIn';

export const HUNT_PAGE = '/tuTUlu/enigMES';

const NO_ANSWER = 'Le serveur ne répond pas.';
const FAILED = 'Le serveur a rencontré une erreur.';
/** A proxy gives these in the server's place. */
const GATEWAY_STATUSES = [408, 502, 504];
const BUSY_STATUSES = [429, 503];

/** A POST when there is a body, and a GET otherwise. */
export function callHunt<T>(path: string, body?: object, token?: string): Promise<T> {
  return requestInTurn<T>(body ? 'POST' : 'GET', HUNT_PATH + path, {
    body,
    token,
    base: config.huntBase,
  });
}

export interface HuntFailure {
  /** Undefined when the server itself gave no answer. */
  status?: number;
  /** To show: the server's own text, when it gave one. */
  text: string;
  /** Whether the server judged the call, so that the same one would fare no better. */
  isRefusal: boolean;
}

export const INVALID: HuntFailure = { status: 401, text: 'Invalide', isRefusal: true };

/** An error page's markup is no message. */
function textIn(body: unknown): string | undefined {
  return typeof body === 'string' && /^\s*[^\s<]/.test(body) ? body : undefined;
}

export function failureOf(error: unknown): HuntFailure {
  const { status, body, code } = error instanceof CallFailure ? error : {};
  if (status === undefined || GATEWAY_STATUSES.includes(status))
    return { text: NO_ANSWER, isRefusal: false };
  // The simulator words its own faults in English, beside a code.
  const message =
    !code && typeof body === 'object' && body && 'message' in body ? body.message : body;
  const text = textIn(message);
  // A server of the base protocol may refuse a wrong answer with a 500 and a text.
  const isRefusal =
    !BUSY_STATUSES.includes(status) && (text !== undefined || (status >= 400 && status < 500));
  return { status, text: text ?? FAILED, isRefusal };
}

export const isFailure = (outcome: object): outcome is HuntFailure => 'isRefusal' in outcome;

export async function logIn(credentials: HuntCredentials): Promise<HuntLoginAnswer | HuntFailure> {
  // It puts the guest's progress among the account's data. Another server must never see it.
  const token = config.huntBase === config.apiBase ? savedSignIn.read()?.token : undefined;
  try {
    const answer = await callHunt<HuntLoginAnswer | undefined>('/login', credentials, token);
    return answer?.user ? answer : INVALID;
  } catch (error) {
    const failure = failureOf(error);
    return failure.isRefusal && failure.status !== 500 ? INVALID : failure;
  }
}

export async function sendAnswer(
  credentials: HuntCredentials,
  inputValue: string,
): Promise<HuntInputAnswer | HuntFailure> {
  try {
    const answer = await callHunt<HuntInputAnswer | undefined>('/input', {
      inputValue,
      ...credentials,
    });
    if (answer && typeof answer === 'object' && ('redirect' in answer || 'username' in answer))
      return answer;
    return failureOf(new CallFailure(CALL_FAILED, 200, answer));
  } catch (error) {
    return failureOf(error);
  }
}

/** A server of the base protocol may acknowledge it with anything, rather than with the guest. */
export async function sendPuzzle(
  credentials: HuntCredentials,
  puzzle: HuntPuzzle,
): Promise<{ user?: HuntUser } | HuntFailure> {
  try {
    const user = await callHunt<HuntUser | undefined>(`/${puzzle}`, credentials);
    return user?.username ? { user } : {};
  } catch (error) {
    const failure = failureOf(error);
    return failure.isRefusal && (failure.status ?? 0) < 300 ? {} : failure;
  }
}
