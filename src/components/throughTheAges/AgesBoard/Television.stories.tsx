import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { AgesAction, AgesState } from '../../../protocol/throughTheAges';
import { MonitorScreen } from '../../frame/MonitorScreen/MonitorScreen';
import { atSize } from '../../stories/screens';
import { throughTheAges } from '../game';
import { moments } from '../moments';

const meta = {
  title: 'Through the Ages/Screen/MonitorScreen',
  component: MonitorScreen<AgesState, AgesAction>,
  tags: ['full'],
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
} satisfies Meta<typeof MonitorScreen<AgesState, AgesAction>>;
export default meta;

export const AtWar: StoryObj<typeof meta> = {
  args: { game: throughTheAges, state: moments.view('at-war').state },
  async play({ canvas }) {
    await expect(canvas.getByRole('table', { name: 'Classement' })).toBeVisible();
  },
};
