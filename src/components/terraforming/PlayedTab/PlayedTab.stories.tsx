import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { PlayedTab } from './PlayedTab';

const meta = {
  title: 'Terraforming/Tabs/PlayedTab',
  component: PlayedTab,
} satisfies Meta<typeof PlayedTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LateGame: Story = { args: moments.view('late-game') };

export const Empty: Story = {
  tags: ['full'],
  args: moments.view('corpo-choice'),
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Aucune carte jouée/)).toBeVisible();
  },
};
