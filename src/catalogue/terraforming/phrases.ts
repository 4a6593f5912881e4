import { definePhrasebook } from '../language/phrasebook';
import { createText, FRENCH } from '../language/text';
import { messages, phrases } from './messages/fr';
import { TERMS } from './terms';
import { cardName } from './words';

export const { say, phrasebook } = definePhrasebook({ messages, phrases }, TERMS);

const french = createText<typeof messages>(messages, FRENCH);

/** A card's name as the server sends it. */
export const frenchCardName = (id: string | undefined): string => cardName(french, id);
