import { COLOR_NAMES } from '../../protocol/colors';
import type { GameDefinition } from '../definition';
import { gameIcon } from '../gameIcon';
import { OPTIONS } from './options/schema';

export const throughTheAges: GameDefinition = {
  title: 'Through the Ages',
  minSeats: 2,
  maxSeats: 4,
  minutes: 120,
  options: OPTIONS,
  colors: COLOR_NAMES,
  theme: {
    colors: {
      bg: '#1b1e12',
      surface: '#2c311d',
      raised: '#42492b',
      muted: '#cbd0ac',
      accent: '#d5de72',
      lip: '#858f2c',
    },
    titles: 'serif',
  },
  art: () => ({ sky: 'olive', subject: gameIcon('mounted-knight') }),
  credit: { designers: ['Vlaada Chvátil'] },
};
