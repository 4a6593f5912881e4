import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { moments } from '../moments';
import { MarsBoard } from './MarsBoard';

const meta = {
  title: 'Terraforming/Board/MarsBoard',
  component: MarsBoard,
} satisfies Meta<typeof MarsBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LateGame: Story = { args: moments.view('late-game') };

/** joueur3 funded Thermaliste, and joueur2 won it. */
export const GameOver: Story = {
  args: moments.view('game-over'),
  async play({ canvas }) {
    const badge = canvas.getByText('Thermaliste');
    await expect(badge).toHaveTextContent('gagnée par');
    await expect(within(badge).getAllByRole('img', { name: /^joueur/ })).toEqual([
      within(badge).getByRole('img', { name: 'joueur2' }),
    ]);
  },
};

export const ElysiumWithoutVenus: Story = {
  args: moments.view('elysium-turn'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText('Océans')).toBeVisible();
    await expect(canvas.queryByText('Vénus')).toBeNull();
  },
};

export const Solo: Story = {
  args: moments.view('solo-turn'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: /Génération \d+ sur 12/ })).toBeVisible();
    await expect(canvas.getByRole('img', { name: /^Mars.*une cité neutre/ })).toBeVisible();
  },
};
