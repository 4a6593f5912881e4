import type { Meta, StoryObj } from '@storybook/react-vite';
import { moments } from '../moments';
import { MarsBoard } from './MarsBoard';

const meta = {
  title: 'Terraforming/Board/MarsBoard',
  component: MarsBoard,
} satisfies Meta<typeof MarsBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LateGame: Story = { args: moments.view('late-game') };
