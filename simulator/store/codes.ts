import { randomInt } from 'node:crypto';
import { range } from '../../src/catalogue/lists';
import { CODE_LENGTH, codeOf } from '../../src/protocol/socket';

/** Reads well aloud and on a television: no 0 or O, 1, I or L. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export const ID_LENGTH = 12;
/** 79 bits: a link cannot be guessed, even by someone who knows its short code. */
export const INVITE_LENGTH = 16;

export function randomCode(length: number, alphabet = ALPHABET): string {
  return range(length)
    .map(() => alphabet[randomInt(alphabet.length)])
    .join('');
}

export function inviteWithCodeOf(gameId: string): string {
  return codeOf(gameId) + randomCode(INVITE_LENGTH - CODE_LENGTH);
}

/** A code or an invitation as it was issued, from how people type it. */
export function readCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
}
