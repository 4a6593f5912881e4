import { messages } from '../../../catalogue/throughTheAges/cardText/messages/fr';
import type { Wording } from '../../../catalogue/throughTheAges/cardText/wording';
import { defineCatalogue, useGameText } from '../../language/catalogue';
import { useText } from '../text';

export const CARD_WORDS = defineCatalogue({
  fr: messages,
  others: import.meta.glob([
    '../../../catalogue/throughTheAges/cardText/messages/*.ts',
    '!**/fr.ts',
  ]),
});

export const useWording = (): Wording => ({ t: useText(), w: useGameText(CARD_WORDS) });
