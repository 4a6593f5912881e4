import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Icon } from './Icon';

const meta = {
  title: 'UI/Pieces/Icon',
  component: Icon,
  parameters: {
    usage: {
      when: 'For a resource, a piece or a card’s subject, in one colour.',
      do: 'Give it a `label` when no text beside it says the same.',
      dont: 'Give one drawing two meanings in a game.',
    },
  },
  args: { src: gameIcon('meeple'), size: 56, label: 'Pawn' },
} satisfies Meta<typeof Icon>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Meeple: Story = {};
