import type { Text } from '../../language/text';
import type { Words } from '../words';
import type { messages } from './messages/fr';

export interface Wording {
  /** The game's messages, which name goods and cards. */
  t: Words;
  w: Text<typeof messages>;
}

/** Each clause as a sentence. Those that a card lacks are left out. */
export function sentences(clauses: readonly (string | undefined)[]): string {
  return clauses
    .flatMap((clause) => (clause ? `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.` : []))
    .join(' ');
}
