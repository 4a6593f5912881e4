import type { Meta, StoryObj } from '@storybook/react-vite';
import { USER_STATS } from '../../../stories/statistics';
import { CorporationChart } from './CorporationChart';

const meta = {
  title: 'Portal/Statistics/CorporationChart',
  component: CorporationChart,
} satisfies Meta<typeof CorporationChart>;
export default meta;
type Story = StoryObj<typeof meta>;

export const BestFirst: Story = { args: { corporations: USER_STATS.corpos } };
