import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { moments } from '../moments';
import { PlantsTab } from './PlantsTab';

const meta = {
  title: 'Megawatt/Tabs/PlantsTab',
  component: PlantsTab,
} satisfies Meta<typeof PlantsTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstAge: Story = { args: moments.view('opening') };
export const ThirdAge: Story = { args: moments.view('opening-age-3') };
export const Enlarged: Story = {
  args: FirstAge.args,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Centrale 14/ }));
    await expect(await screen.findByRole('dialog', { name: 'Centrale 14' })).toBeVisible();
  },
};

const recorded = moments.view('first-opening');

/** Written. */
export const Empty: Story = {
  tags: ['full'],
  args: { ...recorded, state: { ...recorded.state, availablePlants: [], futurePlants: [] } },
  async play({ canvas }) {
    await expect(await canvas.findByText('Le marché est vide.')).toBeVisible();
  },
};
