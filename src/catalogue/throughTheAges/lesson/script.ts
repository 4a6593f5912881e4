import type { KeyOf } from '../../language/text';
import type { Script } from '../../lesson/script';
import type { MoveKind } from '../moves';
import type { messages } from './messages/fr';

export const script: Script<KeyOf<typeof messages>, MoveKind> = {
  seed: '78',
  options: { length: 'short' },
  opening: 'goal',
  steps: [
    { id: 'row', decision: 1, makes: 'take' },
    { id: 'stocks', decision: 2, shows: ['stocks'] },
    { id: 'production', decision: 2, makes: 'endTurn' },
    { id: 'mine', decision: 3, makes: 'build' },
    { id: 'leader', decision: 4, makes: 'lead' },
    { id: 'grow', decision: 5, makes: 'grow' },
    { id: 'wonder', decision: 6, makes: 'take' },
    { id: 'draw', decision: 7, makes: 'endTurn' },
    { id: 'politics', decision: 8, makes: 'prepare' },
    { id: 'event', decision: 9, makes: 'build' },
    { id: 'appetite', decision: 10, makes: 'grow' },
    { id: 'happiness', decision: 11, shows: ['people'] },
    { id: 'technology', decision: 11, makes: 'take' },
    { id: 'develop', decision: 17, makes: 'develop' },
    { id: 'corruption', decision: 19, shows: ['perils'] },
    { id: 'stage', decision: 19, makes: 'stage' },
    { id: 'discard', decision: 22, makes: 'discard' },
    { id: 'strength', decision: 27, makes: 'build' },
    { id: 'gardens', decision: 29, makes: 'stage' },
    { id: 'actionCard', decision: 34, makes: 'develop' },
    { id: 'upgrade', decision: 35, makes: 'upgrade' },
    { id: 'colony', decision: 38, makes: 'bid' },
    { id: 'pact', decision: 48, makes: 'offerPact' },
    { id: 'government', decision: 49, makes: 'revolt' },
    { id: 'tactic', decision: 78, makes: 'playTactic' },
    { id: 'attack', decision: 82, makes: 'attack' },
    { id: 'war', decision: 88, makes: 'attack' },
    { id: 'ages', decision: 101, makes: 'build' },
    { id: 'score', shows: ['scores'] },
  ],
  closing: 'farewell',
};
