import type { Meta, StoryObj } from '@storybook/react-vite';
import { moments } from '../../megawatt/moments';
import { Journal } from './Journal';

const meta = {
  title: 'Frame/Parts/Journal',
  component: Journal,
  args: moments.view('house'),
} satisfies Meta<typeof Journal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MidGame: Story = {};
export const Empty: Story = { args: moments.view('intro') };
