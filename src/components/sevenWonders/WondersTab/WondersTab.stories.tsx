import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inTab } from '../inTab';
import { moments } from '../moments';
import { press } from '../playing';
import { WondersTab } from './WondersTab';

const meta = {
  title: 'Seven Wonders/Tabs/WondersTab',
  component: WondersTab,
  decorators: [inTab],
  parameters: { stage: 'panel' },
} satisfies Meta<typeof WondersTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryPlayer: Story = {
  args: moments.view('chain'),
  async play({ canvas }) {
    await press('Suivant');
    await expect(canvas.getByText('joueur2')).toBeVisible();
    await expect(
      canvas.getByText('Face B · 3 étages bâtis', { selector: '[data-side="0"] *' }),
    ).toBeVisible();
  },
};

const recorded = moments.view('chain');

/** Written. */
export const Empty: Story = {
  tags: ['full'],
  args: { ...recorded, state: { ...recorded.state, players: undefined, board: undefined } },
  async play({ canvas }) {
    await expect(await canvas.findByText(/merveille/i, { selector: 'p' })).toBeVisible();
  },
};
