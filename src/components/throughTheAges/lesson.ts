import { messages } from '../../catalogue/throughTheAges/lesson/messages/fr';
import recording from '../../catalogue/throughTheAges/lesson/recording.json?raw';
import { script } from '../../catalogue/throughTheAges/lesson/script';
import { defineCatalogue } from '../language/catalogue';
import { defineLesson } from '../lesson/lesson';

export const lesson = defineLesson(
  script,
  recording,
  defineCatalogue({
    fr: messages,
    others: import.meta.glob(['../../catalogue/throughTheAges/lesson/messages/*.ts', '!**/fr.ts']),
  }),
);
