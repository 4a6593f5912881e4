import type { Meta } from '@storybook/react-vite';
import { heliopolis as rules } from '../../simulator/games/heliopolis/rules';
import { heliopolis } from '../../src/components/heliopolis/game';
import { playgroundOf } from './playground';

export default { title: 'Heliopolis/Screen/Playground', tags: ['!autodocs'] } satisfies Meta;

export const AgainstBots = playgroundOf(rules, heliopolis, [/^Choisir : 2 cases/]);
