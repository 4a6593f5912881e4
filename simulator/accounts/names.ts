import { messages as english } from '../../src/catalogue/common/messages/en';
import type { messages as french } from '../../src/catalogue/common/messages/fr';
import { botName, REMOVED_NAME } from '../../src/catalogue/common/names';
import { createText } from '../../src/catalogue/language/text';
import { COLOR_NAMES } from '../../src/protocol/colors';
import { type Refusal, refuse } from '../../src/protocol/outcome';
import { matchKey } from '../store/users';

const MAX_NAME_LENGTH = 32;
/** Line breaks and the marks that reverse the direction of the text around a name. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
/** What leaves no ink by itself. The last three are symbols that are drawn empty. */
const BLANK =
  /[\p{White_Space}\p{M}\p{C}\p{Default_Ignorable_Code_Point}]|\u2800|\uFFFC|\u{1D159}/gu;

/** A name's words, whatever their case, accents and what is put between them. */
function wordsOf(name: string): string[] {
  const bare = matchKey(name).normalize('NFD').replace(/\p{M}/gu, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The names that the product gives: to bots, to removed accounts and to televisions. */
function isReserved(name: string): boolean {
  const words = wordsOf(name);
  const joined = words.join('');
  const botNames = COLOR_NAMES.map((color) => botName(color));
  const given = [
    REMOVED_NAME,
    createText<typeof french>(english, 'en')('name.removed'),
    'Smart TV',
    ...botNames,
  ];
  return words[0] === 'bot' || given.some((other) => joined.startsWith(wordsOf(other).join('')));
}

export function objectionToName(username: string): Refusal | undefined {
  const key = matchKey(username);
  const isFit =
    key.replace(BLANK, '') !== '' &&
    !key.includes('@') &&
    [...username].length <= MAX_NAME_LENGTH &&
    !DISRUPTIVE.test(username);
  if (!isFit)
    return refuse(
      'InvalidUsername',
      `A username has 1 to ${MAX_NAME_LENGTH} visible characters, and no @`,
    );
  return isReserved(username)
    ? refuse('ReservedUsername', 'This name is kept for bots, televisions or removed accounts')
    : undefined;
}
