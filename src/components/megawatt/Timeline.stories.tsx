import type { Meta } from '@storybook/react-vite';
import recording from '../../../fixtures/recordings/megawatt-4p-1.json.gz?url';
import { timelineOf } from '../stories/timeline';
import { megawatt } from './game';

export default { title: 'Megawatt/Screen/Timeline', tags: ['!autodocs'] } satisfies Meta;

export const WholeGame = timelineOf(megawatt, recording);
