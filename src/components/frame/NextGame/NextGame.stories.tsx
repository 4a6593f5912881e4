import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { NextGame } from './NextGame';

const meta = {
  title: 'Frame/Parts/NextGame',
  component: NextGame,
  args: { href: '#next', count: 2 },
} satisfies Meta<typeof NextGame>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TwoAwaitMe: Story = {
  async play({ canvas }) {
    const link = canvas.getByRole('link', { name: 'Partie suivante : 2 vous attendent' });
    await expect(link).toHaveAttribute('href', '#next');
  },
};

export const NoneAwaitsMe: Story = {
  tags: ['full'],
  args: { href: '#games', count: 0 },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Mes parties' })).toBeVisible();
  },
};
