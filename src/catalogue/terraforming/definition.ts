import { COLOR_NAMES } from '../../protocol/colors';
import type { GameDefinition } from '../definition';
import { gameIcon } from '../gameIcon';
import { OPTIONS } from './options';

export const terraforming: GameDefinition = {
  title: 'Terraforming',
  minSeats: 1,
  maxSeats: 4,
  minutes: 90,
  options: OPTIONS,
  roundUnit: 'generation',
  colors: COLOR_NAMES.slice(0, 6),
  theme: {
    colors: {
      bg: '#150f1c',
      surface: '#271b2d',
      raised: '#3f2b3e',
      muted: '#d2babd',
      accent: '#ff9a4d',
      lip: '#b4521c',
    },
    titles: 'sans',
  },
  art: () => ({
    sky: 'ember',
    terrain: 'mesas',
    subject: gameIcon('habitat-dome'),
    right: gameIcon('modern-city'),
  }),
  credit: { original: 'Terraforming Mars', designers: ['Jacob Fryxelius'] },
};
