import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { huntPicture } from '../../stories/hunt';
import { PuzzlePiece } from './PuzzlePiece';

const meta = {
  title: 'Hunt/Puzzles/PuzzlePiece',
  component: PuzzlePiece,
  parameters: { stage: 'screen' },
  args: { src: huntPicture('pictures/piece-1.svg'), onBack: fn() },
} satisfies Meta<typeof PuzzlePiece>;
export default meta;
type Story = StoryObj<typeof meta>;

export const First: Story = {};
