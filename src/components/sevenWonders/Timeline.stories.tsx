import type { Meta } from '@storybook/react-vite';
import recording from '../../../fixtures/recordings/sevenWonders-3p-7.json.gz?url';
import { timelineOf } from '../stories/timeline';
import { sevenWonders } from './game';

export default { title: 'Seven Wonders/Screen/Timeline', tags: ['!autodocs'] } satisfies Meta;

export const WholeGame = timelineOf(sevenWonders, recording);
