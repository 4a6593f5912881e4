import { messages } from '../../catalogue/sevenWonders/lesson/messages/fr';
import recording from '../../catalogue/sevenWonders/lesson/recording.json?raw';
import { script } from '../../catalogue/sevenWonders/lesson/script';
import { defineCatalogue } from '../language/catalogue';
import { defineLesson } from '../lesson/lesson';

export const lesson = defineLesson(
  script,
  recording,
  defineCatalogue({
    fr: messages,
    others: import.meta.glob(['../../catalogue/sevenWonders/lesson/messages/*.ts', '!**/fr.ts']),
  }),
);
