import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { AgesBoard } from './AgesBoard';

const meta = {
  title: 'Through the Ages/Board/AgesBoard',
  component: AgesBoard,
  tags: ['full'],
} satisfies Meta<typeof AgesBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtWar: Story = {
  args: moments.view('at-war'),
  async play({ canvas }) {
    await expect(canvas.getByText('Âge III · manche 19')).toBeVisible();
    await expect(canvas.getByRole('row', { current: true })).toHaveTextContent('joueur3');
    await expect(canvas.getByRole('heading', { name: 'Guerres déclarées' })).toBeVisible();
  },
};

export const Auction: Story = {
  args: moments.view('bid'),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: /^Territoire dév.*en lice/ })).toBeVisible();
  },
};
