import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { RiverTab } from './RiverTab';

const meta = {
  title: 'Heliopolis/Tabs/RiverTab',
  component: RiverTab,
} satisfies Meta<typeof RiverTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PricedByPosition: Story = {
  args: moments.view('market'),
  async play({ canvas }) {
    const prices = canvas
      .getAllByRole('listitem')
      .map((card) => card.lastChild?.textContent?.trim());
    await expect(prices).toEqual(['0', '1', '2', '3', '4', '5']);
  },
};

const recorded = moments.view('market');

/** Written. */
export const Empty: Story = {
  tags: ['full'],
  args: { ...recorded, state: { ...recorded.state, river: [] } },
  async play({ canvas }) {
    await expect(await canvas.findByText('La rivière est vide.')).toBeVisible();
  },
};
