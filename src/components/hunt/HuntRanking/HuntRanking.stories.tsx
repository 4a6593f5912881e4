import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { DEMO_HUNT } from '../../stories/hunt';
import { HuntRanking } from './HuntRanking';

const meta = {
  title: 'Hunt/Screens/HuntRanking',
  component: HuntRanking,
  parameters: { stage: 'screen' },
  args: {
    guests: DEMO_HUNT.guests.slice(0, 7).map(({ name }, at) => ({
      username: name,
      progress: Math.floor((100 * (18 - 2 * at)) / 18),
    })),
    username: 'Baleine',
    onBack: fn(),
  },
} satisfies Meta<typeof HuntRanking>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SevenGuests: Story = {};
