import type { Meta } from '@storybook/react-vite';
import recording from '../../../fixtures/recordings/terraforming-4p-73.json.gz?url';
import { timelineOf } from '../stories/timeline';
import { terraforming } from './game';

export default { title: 'Terraforming/Screen/Timeline', tags: ['!autodocs'] } satisfies Meta;

export const WholeGame = timelineOf(terraforming, recording);
