import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PlantCard } from './PlantCard';

const meta = {
  title: 'Megawatt/Pieces/PlantCard',
  component: PlantCard,
  args: { price: 25, width: 240 },
} satisfies Meta<typeof PlantCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Coal: Story = {};
export const UnknownToTheCatalogue: Story = {
  args: { price: 99 },
  async play({ canvas }) {
    await expect(await canvas.findByText('Centrale 99')).toBeVisible();
  },
};
