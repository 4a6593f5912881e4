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

  pace: 'Pace',
  'pace.live': 'Live',
  'pace.slow': 'Over days',
  'pace.liveNote': 'Everyone plays now, in one sitting.',
  'pace.slowNote': 'Everyone plays when they can, and can be told when their turn comes.',
  limit: 'Time for a decision',
  'limit.none': 'Any',
  'limit.note': 'When it runs out, a bot makes that one decision.',
  undo: 'Take a move back',
  'undo.note': 'Until something hidden is shown, or another person moves.',
  yes: 'Yes',
  no: 'No',
});
