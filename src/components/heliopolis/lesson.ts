import { messages } from '../../catalogue/heliopolis/lesson/messages/fr';
import recording from '../../catalogue/heliopolis/lesson/recording.json?raw';
import { script } from '../../catalogue/heliopolis/lesson/script';
import { defineCatalogue } from '../language/catalogue';
import { defineLesson } from '../lesson/lesson';

export const lesson = defineLesson(
  script,
  recording,
  defineCatalogue({
    fr: messages,
    others: import.meta.glob(['../../catalogue/heliopolis/lesson/messages/*.ts', '!**/fr.ts']),
  }),
);
