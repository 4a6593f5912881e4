import type { Meta, StoryObj } from '@storybook/react-vite';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { translatedBy } from '../../stories/translated';
import { Journal } from './Journal';

const meta = {
  title: 'Frame/Parts/Journal',
  component: Journal,
  decorators: [translatedBy(megawatt)],
  args: moments.view('house'),
} satisfies Meta<typeof Journal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MidGame: Story = {};
export const Empty: Story = { args: moments.view('intro') };
