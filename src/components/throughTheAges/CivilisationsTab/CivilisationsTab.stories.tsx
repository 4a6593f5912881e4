import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { CivilisationsTab } from './CivilisationsTab';

const meta = {
  title: 'Through the Ages/Tabs/CivilisationsTab',
  component: CivilisationsTab,
  tags: ['full'],
} satisfies Meta<typeof CivilisationsTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MineAndARival: Story = {
  args: moments.view('defence'),
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('button', { pressed: true })).toHaveTextContent('joueur1');
    await expect(canvas.getByRole('button', { name: /Alexandrie 2 étapes sur 3/ })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: /joueur2/ }));
    await expect(canvas.queryByRole('button', { name: /Alexandrie/ })).toBeNull();
  },
};
