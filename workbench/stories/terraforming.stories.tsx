import type { Meta } from '@storybook/react-vite';
import { terraforming as rules } from '../../simulator/games/terraforming/rules';
import { terraforming } from '../../src/components/terraforming/game';
import { playgroundOf } from './playground';

export default { title: 'Terraforming/Screen/Playground', tags: ['!autodocs'] } satisfies Meta;

export const AgainstBots = playgroundOf(rules, terraforming, [/^Choisir/]);
