import type { Phrase } from './phrase';

/** An expected failure: the answer to a request that changed nothing. */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
  /** Added, at a table: what `message` says. */
  phrase?: Phrase;
}

/** How a socket event is acknowledged. */
export type Outcome = { ok: true } | Refusal;

export const ACCEPTED = { ok: true } as const;

export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}
