import { COLOR_NAMES } from '../../protocol/colors';
import type { GameDefinition } from '../definition';
import { gameIcon } from '../gameIcon';
import { OPTIONS } from './options/schema';

export const sevenWonders: GameDefinition = {
  title: '7 Wonders',
  minSeats: 3,
  maxSeats: 7,
  minutes: 30,
  options: OPTIONS,
  roundUnit: 'turn',
  colors: COLOR_NAMES,
  theme: {
    colors: {
      bg: '#260e19',
      surface: '#3e1828',
      raised: '#5a2438',
      muted: '#e2bdc0',
      accent: '#f2c572',
      lip: '#a87a2c',
    },
    titles: 'serif',
  },
  art: () => ({ sky: 'rose', subject: gameIcon('greek-temple') }),
  credit: { designers: ['Antoine Bauza'] },
};
