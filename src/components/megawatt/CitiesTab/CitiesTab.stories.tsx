import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { CitiesTab } from './CitiesTab';

const meta = {
  title: 'Megawatt/Tabs/CitiesTab',
  component: CitiesTab,
} satisfies Meta<typeof CitiesTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CheapestFirst: Story = {
  args: moments.view('house'),
  async play({ canvas }) {
    const prices = canvas
      .getAllByRole('listitem')
      .map((city) => Number(/(\d+)\s*$/.exec(city.textContent)?.[1]));
    await expect(prices[0]).toBe(15);
    await expect(prices).toEqual([...prices].sort((a, b) => a - b));
  },
};

const recorded = moments.view('house');

/** Written. */
export const Empty: Story = {
  tags: ['full'],
  args: { ...recorded, state: { ...recorded.state, cities: undefined, board: undefined } },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Aucune ville à relier/)).toBeVisible();
  },
};
