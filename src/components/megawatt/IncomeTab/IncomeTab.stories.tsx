import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { IncomeTab } from './IncomeTab';

const meta = {
  title: 'Megawatt/Tabs/IncomeTab',
  component: IncomeTab,
} satisfies Meta<typeof IncomeTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SixCities: Story = {
  args: moments.view('house'),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('listitem')[0]).toHaveTextContent('0 10');
    await expect(canvas.getByRole('listitem', { current: true })).toHaveTextContent('6 Vous 73');
  },
};

const recorded = moments.view('house');

/** Written. */
export const Empty: Story = {
  tags: ['full'],
  args: { ...recorded, state: { ...recorded.state, income: undefined } },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Le serveur n’a pas donné/)).toBeVisible();
  },
};
