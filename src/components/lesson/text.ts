import type { ReactElement } from 'react';
import { messages } from '../../catalogue/lesson/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';
import type { Lesson } from './lesson';

export const LESSON_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/lesson/messages/*.ts', '!**/fr.ts']),
});

export const useLessonText = (): ScreenText<typeof messages> => useGameText(LESSON_TEXT);

/** What a game's guide says, by a key of its script, which the script's own type has checked. */
export function useGuideWords({ catalogue }: Lesson): (key: string) => ReactElement {
  return useGameText(catalogue).rich as (key: string) => ReactElement;
}
