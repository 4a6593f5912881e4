import type { KeyOf } from '../../language/text';
import type { Script } from '../../lesson/script';
import type { MegawattMove } from '../moves';
import type { messages } from './messages/fr';

export const script: Script<KeyOf<typeof messages>, MegawattMove['kind']> = {
  seed: '25',

  opening: 'goal',
  steps: [
    { id: 'plants', decision: 1, shows: ['plant:4'] },
    { id: 'pass', decision: 1, makes: 'pass' },
    { id: 'raise', decision: 2, makes: 'raise' },
    { id: 'fuel', decision: 3, makes: 'buyFuel' },
    { id: 'firstCity', decision: 4, makes: 'build' },
    { id: 'stop', decision: 5, makes: 'stopBuilding' },
    { id: 'board', decision: 6, shows: ['house:aix-en-provence:seat-1'], opensBoard: true },
    { id: 'power', decision: 6, makes: 'power' },
    { id: 'order', decision: 7, shows: ['money:seat-1'] },
    { id: 'open', decision: 12, makes: 'open' },
    { id: 'link', decision: 22, makes: 'build' },
    { id: 'duel', decision: 28, makes: 'raise' },
    { id: 'scrap', decision: 29, makes: 'scrap' },
    { id: 'fold', decision: 34, makes: 'fold' },
    { id: 'secondAge', decision: 39, makes: 'power', shows: ['run:32:0'] },
    { id: 'lastCity', decision: 72, makes: 'build' },
    { id: 'finish', decision: 73, makes: 'stopBuilding' },
    { id: 'score', shows: ['scores'] },
  ],
  closing: 'farewell',
};
