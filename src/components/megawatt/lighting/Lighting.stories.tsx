import type { Meta } from '@storybook/react-vite';
import { everyMoveLit } from '../../stories/lighting';
import { megawatt } from '../game';
import { guide } from './guide';

export default { title: 'Megawatt/Screen/Lighting', tags: ['!autodocs', 'full'] } satisfies Meta;

const setting = {
  game: megawatt,
  guide,
  urls: Object.values(
    import.meta.glob<string>('../../../../fixtures/recordings/megawatt-*', {
      eager: true,
      query: '?url',
      import: 'default',
    }),
  ),
  kinds: ['open', 'raise', 'pass', 'fold', 'scrap', 'buyFuel', 'build', 'stopBuilding', 'power'],
};

export const OnAPhone = everyMoveLit(setting, 'smallPhone');
export const OnTheTable = everyMoveLit(setting, 'desktop');
