import type { KeyOf } from '../../language/text';
import type { Script } from '../../lesson/script';
import type { HeliopolisMove } from '../moves';
import type { messages } from './messages/fr';

export const script: Script<KeyOf<typeof messages>, HeliopolisMove['kind']> = {
  seed: '175',

  opening: 'goal',
  steps: [
    { id: 'advance', decision: 1, makes: 'advance' },
    { id: 'barracks', decision: 2, makes: 'addBarrack' },
    { id: 'eclipse', decision: 3, shows: ['eclipse'], opensBoard: true },
    { id: 'toRuby', decision: 3, makes: 'advance' },
    { id: 'ruby', decision: 4, makes: 'buyRuby' },
    { id: 'toMarket', decision: 5, makes: 'advance' },
    { id: 'buy', decision: 6, makes: 'buyCards' },
    { id: 'card', decision: 7, makes: 'playCard' },
    { id: 'pick', decision: 8, makes: 'pick' },
    { id: 'toAltar', decision: 9, makes: 'advance' },
    { id: 'sacrifice', decision: 10, makes: 'sacrifice' },
    { id: 'favour', decision: 11, makes: 'takeFavour' },
    { id: 'produce', decision: 18, makes: 'produce' },
    { id: 'replay', decision: 19, makes: 'replay' },
    { id: 'pray', decision: 24, makes: 'pray' },
    { id: 'steal', decision: 28, makes: 'steal' },
    { id: 'construct', decision: 35, makes: 'construct' },
    { id: 'start', decision: 40, makes: 'takeGold' },
    { id: 'sell', decision: 117, makes: 'sellLot' },
    { id: 'score', shows: ['scores'] },
  ],
  closing: 'farewell',
};
