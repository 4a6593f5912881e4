import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  pageTitle: 'Learn {title}',
  eyebrow: 'A guided first game',
  how: 'Five to ten minutes against two bots, under the name Novice. A white arrow shows where to press, and you can leave at any time.',
  start: 'Start',
  leave: 'Leave',
  rules: 'Read the rules',
  coach: 'Your guide',
  progress: 'Step {step} of {count}',
  previous: 'Previous step',
  next: 'Next',
  later: 'Later on',
  astray: 'That move is allowed, but this game follows another one. Nothing was played.',
  early: 'Nothing to play just yet: press Next.',
  done: 'You know how to play!',
  'done.help': 'During a game, the “?” button opens the rule that you need.',
  playBots: 'Play against bots',
  signUp: 'Sign up to play',
  tables: 'See the tables',
  again: 'Start again',
});
