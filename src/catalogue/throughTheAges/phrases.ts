import { definePhrasebook } from '../language/phrasebook';
import { messages, phrases } from './messages/fr';
import { TERMS } from './terms';

export const { say, phrasebook } = definePhrasebook({ messages, phrases }, TERMS);
