import { COLOR_NAMES } from '../../protocol/colors';
import type { GameDefinition } from '../definition';
import { gameIcon } from '../gameIcon';
import { OPTIONS } from './options/schema';

export const megawatt: GameDefinition = {
  title: 'Megawatt',
  minSeats: 2,
  maxSeats: 4,
  minutes: 75,
  options: OPTIONS,
  colors: COLOR_NAMES,
  theme: {
    colors: {
      bg: '#0b2125',
      surface: '#14363a',
      raised: '#205054',
      muted: '#b2d4ce',
      accent: '#ffd83d',
      lip: '#b38a0e',
    },
    titles: 'sans',
  },
  art: () => ({
    sky: 'teal',
    terrain: 'city',
    subject: gameIcon('factory'),
    left: gameIcon('wind-turbine'),
  }),
  credit: { original: 'Funkenschlag (Power Grid)', designers: ['Friedemann Friese'] },
  scoreUnit: 'cities',
};
