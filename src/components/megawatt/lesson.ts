import { messages } from '../../catalogue/megawatt/lesson/messages/fr';
import recording from '../../catalogue/megawatt/lesson/recording.json?raw';
import { script } from '../../catalogue/megawatt/lesson/script';
import { defineCatalogue } from '../language/catalogue';
import { defineLesson } from '../lesson/lesson';

export const lesson = defineLesson(
  script,
  recording,
  defineCatalogue({
    fr: messages,
    others: import.meta.glob(['../../catalogue/megawatt/lesson/messages/*.ts', '!**/fr.ts']),
  }),
);
