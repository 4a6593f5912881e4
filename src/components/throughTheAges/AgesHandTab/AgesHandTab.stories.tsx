import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments, withBoard } from '../moments';
import { AgesHandTab } from './AgesHandTab';

const meta = {
  title: 'Through the Ages/Tabs/AgesHandTab',
  component: AgesHandTab,
  tags: ['full'],
} satisfies Meta<typeof AgesHandTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OverTheLimit: Story = {
  args: moments.view('discard'),
  async play({ canvas }) {
    await expect(canvas.getByText('9 en main, limite 4')).toBeVisible();
    await expect(canvas.getByText('Bonus militaire II ×3')).toBeVisible();
  },
};

export const NoMilitaryCard: Story = {
  args: withBoard(moments.view('discard'), { secrets: { hand: [], prepared: [] } }),
  async play({ canvas }) {
    await expect(canvas.getByText('0 en main, limite 4')).toBeVisible();
    await expect(canvas.queryByText(/^Bonus militaire/)).toBeNull();
  },
};
