import type { Meta } from '@storybook/react-vite';
import { everyMoveLit } from '../../stories/lighting';
import { sevenWonders } from '../game';
import { guide } from './guide';

export default {
  title: 'Seven Wonders/Screen/Lighting',
  tags: ['!autodocs', 'full'],
} satisfies Meta;

const setting = {
  game: sevenWonders,
  guide,
  urls: Object.values(
    import.meta.glob<string>('../../../../fixtures/recordings/sevenWonders-*', {
      eager: true,
      query: '?url',
      import: 'default',
    }),
  ),
  kinds: ['chooseFace', 'keep', 'play', 'stage', 'discard', 'bury', 'loseCoins', 'pass'],
};

export const OnAPhone = everyMoveLit(setting, 'smallPhone');
export const OnTheTable = everyMoveLit(setting, 'desktop');
