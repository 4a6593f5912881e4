import type { Wording } from '../../../catalogue/throughTheAges/cardText/wording';
import { messages } from '../../../catalogue/throughTheAges/manual/messages/fr';
import { defineCatalogue } from '../../language/catalogue';
import type { ScreenText } from '../../language/screenText';
import { CARD_WORDS } from '../AgesCard/text';
import type { Text } from '../text';

export type Prose = ScreenText<typeof messages>;

const FILES = import.meta.glob([
  '../../../catalogue/throughTheAges/manual/messages/*.ts',
  '!**/fr.ts',
]);

/** A language comes with the words of its cards, which the list of cards cannot wait for. */
export const PROSE = defineCatalogue({
  fr: messages,
  others: Object.fromEntries(
    Object.entries(FILES).map(([path, load]) => [
      path,
      async () => (await Promise.all([load(), CARD_WORDS.in(path.replace(/^.*\/|\.ts$/g, ''))]))[0],
    ]),
  ),
});

export function wordingOf(t: Text, p: Prose): Wording {
  const w = CARD_WORDS.in(p.language);
  return { t, w: w instanceof Promise ? CARD_WORDS.french : w };
}
