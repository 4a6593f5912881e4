import type { KeyOf } from '../../language/text';
import type { Script } from '../../lesson/script';
import type { TerraformingMove } from '../moves';
import type { messages } from './messages/fr';

export const script: Script<KeyOf<typeof messages>, TerraformingMove['kind']> = {
  seed: '19',
  options: { corporateEra: false, prelude: false, venus: false },
  opening: 'goal',
  steps: [
    { id: 'corporation', decision: 1, makes: 'pickCorporation' },
    { id: 'buy', decision: 2, makes: 'buyCards' },
    { id: 'resources', decision: 3, shows: ['mine', 'seat:seat-1'] },
    { id: 'blueCard', decision: 3, makes: 'play' },
    { id: 'event', decision: 4, makes: 'play' },
    { id: 'ocean', decision: 5, makes: 'placeTile' },
    { id: 'rating', decision: 6, shows: ['scale:temperature'] },
    { id: 'activate', decision: 6, makes: 'activate' },
    { id: 'endTurn', decision: 7, makes: 'pass' },
    { id: 'pass', decision: 8, makes: 'pass' },
    { id: 'production', decision: 9, shows: ['mine', 'seat:seat-1'] },
    { id: 'draft', decision: 9, makes: 'draft' },
    { id: 'plant', decision: 13, makes: 'plant' },
    { id: 'greenery', decision: 14, makes: 'placeTile' },
    { id: 'board', decision: 15, shows: ['cell:H0'], opensBoard: true },
    { id: 'pay', decision: 18, makes: 'pay' },
    { id: 'heat', decision: 38, makes: 'heat' },
    { id: 'milestone', decision: 67, makes: 'milestone' },
    { id: 'award', decision: 69, makes: 'award' },
    { id: 'project', decision: 122, makes: 'project' },
    { id: 'city', decision: 123, makes: 'placeTile' },
    {
      id: 'sell',
      decision: 124,
      makes: 'sell',
      instead: { class: 'ActionVenteDeBrevet', soldCardIds: ['lichen'] },
    },
    { id: 'score', shows: ['scores'] },
  ],
  closing: 'farewell',
};
