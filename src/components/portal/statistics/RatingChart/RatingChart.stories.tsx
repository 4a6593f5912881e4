import type { Meta, StoryObj } from '@storybook/react-vite';
import { USER_STATS } from '../../../stories/statistics';
import { RatingChart } from './RatingChart';

const meta = {
  title: 'Portal/Statistics/RatingChart',
  component: RatingChart,
  args: { ratings: USER_STATS.ratings ?? [] },
} satisfies Meta<typeof RatingChart>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ManyGames: Story = {};
export const OneGame: Story = { args: { ratings: meta.args.ratings.slice(0, 1) } };
export const Unrated: Story = { args: { ratings: [] } };
