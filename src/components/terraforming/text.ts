import type { SourcesOf } from '../../catalogue/language/compiled';
import type { KeyOf } from '../../catalogue/language/text';
import { messages } from '../../catalogue/terraforming/messages/fr';
import { TERMS } from '../../catalogue/terraforming/terms';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export type Text = ScreenText<typeof messages>;

/** The key of a message that takes no arguments. */
export type Label = {
  [Key in KeyOf<typeof messages>]: SourcesOf<typeof messages>[Key] extends `${string}{${string}`
    ? never
    : Key;
}[KeyOf<typeof messages>];

export const CATALOGUE = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/terraforming/messages/*.ts', '!**/fr.ts']),
  terms: TERMS,
});

export const useText = (): Text => useGameText(CATALOGUE);
