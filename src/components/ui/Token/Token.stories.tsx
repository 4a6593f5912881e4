import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Token } from './Token';

const meta = {
  title: 'UI/Pieces/Token',
  component: Token,
  parameters: {
    usage: {
      when: 'For a resource or a price, drawn as a piece.',
      do: 'Keep one colour and one symbol for a resource, everywhere.',
      dont: 'Make it a control by itself: it is too small to tap.',
    },
  },
  args: { color: '#FFD34E', icon: gameIcon('two-coins'), round: true, size: 56, label: 'Gold' },
} satisfies Meta<typeof Token>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Coin: Story = {};
