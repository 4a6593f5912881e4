import type { Meta } from '@storybook/react-vite';
import { throughTheAges as rules } from '../../simulator/games/throughTheAges/rules';
import { throughTheAges } from '../../src/components/throughTheAges/game';
import { playgroundOf } from './playground';

export default { title: 'Through the Ages/Screen/Playground', tags: ['!autodocs'] } satisfies Meta;

export const AgainstBots = playgroundOf(rules, throughTheAges, [/Prendre Terre fertile/]);
