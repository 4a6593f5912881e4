import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { USER_STATS } from '../../../stories/statistics';
import { CorporationChart } from './CorporationChart';

const meta = {
  title: 'Portal/Statistics/CorporationChart',
  component: CorporationChart,
} satisfies Meta<typeof CorporationChart>;
export default meta;
type Story = StoryObj<typeof meta>;

export const BestFirst: Story = { args: { corporations: USER_STATS.corpos } };

export const Empty: Story = {
  tags: ['full'],
  args: { corporations: {} },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^No game/)).toBeVisible();
  },
};
