import { messages } from '../../catalogue/terraforming/lesson/messages/fr';
import recording from '../../catalogue/terraforming/lesson/recording.json?raw';
import { script } from '../../catalogue/terraforming/lesson/script';
import { defineCatalogue } from '../language/catalogue';
import { defineLesson } from '../lesson/lesson';

export const lesson = defineLesson(
  script,
  recording,
  defineCatalogue({
    fr: messages,
    others: import.meta.glob(['../../catalogue/terraforming/lesson/messages/*.ts', '!**/fr.ts']),
  }),
);
