import type { Meta } from '@storybook/react-vite';
import recording from '../../../fixtures/recordings/throughTheAges-4p-written.json.gz?url';
import { timelineOf } from '../stories/timeline';
import { throughTheAges } from './game';

export default { title: 'Through the Ages/Screen/Timeline', tags: ['!autodocs'] } satisfies Meta;

export const WholeGame = timelineOf(throughTheAges, recording);
