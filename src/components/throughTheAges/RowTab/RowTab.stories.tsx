import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments, withBoard } from '../moments';
import { RowTab } from './RowTab';

const meta = {
  title: 'Through the Ages/Tabs/RowTab',
  component: RowTab,
  tags: ['full'],
} satisfies Meta<typeof RowTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Full: Story = {
  args: moments.view('early-actions'),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('img', { name: '3 actions civiles' })).toHaveLength(4);
  },
};

/** Written: the last cards have gone. */
export const Empty: Story = {
  args: withBoard(moments.view('famine'), { row: [] }),
  async play({ canvas }) {
    await expect(canvas.getByText('La rangée est vide.')).toBeVisible();
  },
};
