import type { Meta, StoryObj } from '@storybook/react-vite';
import { moments } from '../moments';
import { MegawattBoard } from './MegawattBoard';

const meta = {
  title: 'Megawatt/Board/MegawattBoard',
  component: MegawattBoard,
} satisfies Meta<typeof MegawattBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstRound: Story = { args: moments.view('first-opening') };
export const LateGame: Story = { args: moments.view('late-game') };
