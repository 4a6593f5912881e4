import type { KeyOf } from '../../language/text';
import type { Script } from '../../lesson/script';
import type { SevenWondersMove } from '../moves';
import type { messages } from './messages/fr';

export const script: Script<KeyOf<typeof messages>, SevenWondersMove['kind']> = {
  seed: '35',
  options: { leaders: false },
  opening: 'goal',
  steps: [
    { id: 'face', decision: 1, makes: 'chooseFace' },
    { id: 'resource', decision: 2, makes: 'play' },
    { id: 'cost', decision: 3, makes: 'play' },
    { id: 'discard', decision: 4, makes: 'discard' },
    { id: 'trade', decision: 5, makes: 'play' },
    { id: 'choice', decision: 6, makes: 'play' },
    { id: 'stage', decision: 7, makes: 'stage' },
    { id: 'conflict', decision: 8, shows: ['shields:seat-2'], opensBoard: true },
    { id: 'chain', decision: 8, makes: 'play' },
    { id: 'loss', decision: 9, makes: 'loseCoins' },
    { id: 'army', decision: 15, makes: 'play' },
    { id: 'victory', decision: 16, shows: ['shields:seat-1'] },
    { id: 'science', decision: 20, makes: 'play' },
    { id: 'score', shows: ['scores'] },
  ],
  closing: 'farewell',
};
