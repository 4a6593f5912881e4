import type { Meta } from '@storybook/react-vite';
import recording from '../../../fixtures/recordings/heliopolis-4p-1.json.gz?url';
import { timelineOf } from '../stories/timeline';
import { heliopolis } from './game';

export default { title: 'Heliopolis/Screen/Timeline', tags: ['!autodocs'] } satisfies Meta;

export const WholeGame = timelineOf(heliopolis, recording);
