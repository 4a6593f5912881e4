import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../moments';
import { AgesStrip } from './AgesStrip';

const meta = {
  title: 'Through the Ages/Board/AgesStrip',
  component: AgesStrip,
  tags: ['full'],
} satisfies Meta<typeof AgesStrip>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Corruption: Story = {
  args: moments.view('defence'),
  async play({ canvas }) {
    const strip = canvas.getByRole('region', { name: 'Votre civilisation' });
    await expect(strip).toHaveTextContent('Culture 12 +2Science 7 +3Nourriture 1 +0');
    await expect(strip).toHaveTextContent('Bonheur 4/1 Ouvriers inutilisés 0 Corruption 2');
  },
};

export const Uprising: Story = {
  args: moments.view('uprising'),
  async play({ canvas }) {
    await expect(canvas.getByText('Soulèvement 1')).toBeVisible();
  },
};
