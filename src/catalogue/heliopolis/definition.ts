import { COLOR_NAMES } from '../../protocol/colors';
import type { GameDefinition } from '../definition';
import { gameIcon } from '../gameIcon';
import { OPTIONS } from './options/schema';

export const heliopolis: GameDefinition = {
  title: 'Heliopolis',
  minSeats: 2,
  maxSeats: 6,
  minutes: 40,
  options: OPTIONS,
  colors: COLOR_NAMES.slice(0, 6),
  theme: {
    colors: {
      bg: '#0c1a3d',
      surface: '#152b5c',
      raised: '#22407f',
      muted: '#b8cbee',
      accent: '#4fdcc8',
      lip: '#1b8f84',
    },
    titles: 'serif',
  },
  art: () => ({
    sky: 'sand',
    terrain: 'dunes',
    subject: gameIcon('egyptian-sphinx'),
    left: gameIcon('palm-tree'),
  }),
};
