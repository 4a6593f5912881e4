import { definePhrasebook } from '../language/phrasebook';
import { messages, phrases } from './messages/fr';

export const { say, phrasebook } = definePhrasebook({ messages, phrases }, {});
