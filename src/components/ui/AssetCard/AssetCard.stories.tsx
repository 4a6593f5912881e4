import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AssetCard } from './AssetCard';

const meta = {
  title: 'UI/Pieces/AssetCard',
  component: AssetCard,
  parameters: {
    usage: {
      when: 'For a card that the catalogue cannot draw, but of which the server may have a picture.',
      do: 'Give it a `title`: it is all that shows if the picture is missing.',
      dont: 'Use it for a card of the catalogue, which `Card` draws.',
    },
  },
  args: { game: 'terraforming', kind: 'cards', id: 412 },
} satisfies Meta<typeof AssetCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PictureMissing: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText('412')).toBeVisible();
  },
};
