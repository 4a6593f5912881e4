import { compiled, type Translation } from '../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  options: 'Options',
  with: 'With',
  without: 'Without',
  needs: 'Needs {option}.',
  unrated: 'The game is not rated.',
  unratedWith: 'With this, the game is not rated.',
  unratedWithout: 'Without this, the game is not rated.',
});
