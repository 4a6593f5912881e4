import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Icon } from './Icon';

const meta = {
  title: 'UI/Pieces/Icon',
  component: Icon,
  args: { src: gameIcon('meeple'), size: 56, label: 'Pawn' },
} satisfies Meta<typeof Icon>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Meeple: Story = {};
