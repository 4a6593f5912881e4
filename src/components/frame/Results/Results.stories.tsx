import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { Results } from './Results';

const lost = moments.view('game-lost');

const meta = {
  title: 'Frame/Phases/Results',
  component: Results,
  parameters: { stage: 'panel' },
  args: { ...lost, results: lost.state.results ?? [], unit: 'villes', backHref: '#lobby' },
} satisfies Meta<typeof Results>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Lost: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'joueur4 gagne' })).toBeVisible();
  },
};
