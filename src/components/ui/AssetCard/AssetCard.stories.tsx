import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AssetCard } from './AssetCard';

const meta = {
  title: 'UI/Pieces/AssetCard',
  component: AssetCard,
  args: { game: 'terraforming', kind: 'cards', id: 412 },
} satisfies Meta<typeof AssetCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PictureMissing: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText('412')).toBeVisible();
  },
};
