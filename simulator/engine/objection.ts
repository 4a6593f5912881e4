import type { Phrase } from '../../src/protocol/phrase';

/** Why rules refuse a move. The engine words it into a `Refusal`. */
export interface Objection {
  ok: false;
  code: string;
  phrase: Phrase;
}

export function objection(code: string, phrase: Phrase): Objection {
  return { ok: false, code, phrase };
}

export function isObjection(value: object): value is Objection {
  return 'ok' in value && value.ok === false;
}
