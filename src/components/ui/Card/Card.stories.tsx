import type { Meta, StoryObj } from '@storybook/react-vite';
import { ANCIENT_CARD, MARS_CARD } from '../../stories/cards';
import { Card } from './Card';

const meta = {
  title: 'UI/Pieces/Card',
  component: Card,
  parameters: {
    usage: {
      when: 'As the frame of any game’s card.',
      do: 'Size it with `width` or `--card-width`: all that it holds scales with it.',
      dont: 'Make it clickable yourself. Wrap it in `Selectable` or `Enlargeable`.',
    },
  },
  args: { ...MARS_CARD, width: 280 },
} satisfies Meta<typeof Card>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Dark: Story = {};
export const Gold: Story = {
  args: { ...ANCIENT_CARD, cost: undefined, requirement: undefined, tags: undefined },
};
export const Thumbnail: Story = { args: { thumbnail: true, width: 112 } };
