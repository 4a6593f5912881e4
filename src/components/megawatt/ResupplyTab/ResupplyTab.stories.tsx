import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { ResupplyTab } from './ResupplyTab';

const meta = {
  title: 'Megawatt/Tabs/ResupplyTab',
  component: ResupplyTab,
} satisfies Meta<typeof ResupplyTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SecondAge: Story = {
  args: moments.view('fuel'),
  async play({ canvas }) {
    await expect(canvas.getByRole('columnheader', { current: true })).toHaveTextContent(/^Âge II$/);
    await expect(canvas.getByRole('row', { name: 'Charbon 5 6 4' })).toBeVisible();
  },
};
