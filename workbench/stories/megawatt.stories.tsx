import type { Meta } from '@storybook/react-vite';
import { megawatt as rules } from '../../simulator/games/megawatt/rules';
import { megawatt } from '../../src/components/megawatt/game';
import { playgroundOf } from './playground';

export default { title: 'Megawatt/Screen/Playground', tags: ['!autodocs'] } satisfies Meta;

export const AgainstBots = playgroundOf(rules, megawatt, [/^Enchérir/]);
