import type { Meta } from '@storybook/react-vite';
import { sevenWonders as rules } from '../../simulator/games/sevenWonders/rules';
import { sevenWonders } from '../../src/components/sevenWonders/game';
import { playgroundOf } from './playground';

export default { title: 'Seven Wonders/Screen/Playground', tags: ['!autodocs'] } satisfies Meta;

export const AgainstBots = playgroundOf(rules, sevenWonders, [/^Face B/, /^Select$/]);
