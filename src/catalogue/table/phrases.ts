import { type Refusal, refuse } from '../../protocol/outcome';
import { definePhrasebook } from '../language/phrasebook';
import type { KeyOf } from '../language/text';
import { messages, phrases } from './messages/fr';

export const { say, phrasebook } = definePhrasebook({ messages, phrases }, {});

/** A refusal in French, with the phrase that lets each player read it in their own language. */
export function refuseAtTable(code: string, key: KeyOf<typeof phrases>): Refusal {
  const phrase = { key };
  return { ...refuse(code, phrasebook.text(phrase)), phrase };
}
