import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RulesTab } from './RulesTab';

const meta = {
  title: 'Heliopolis/Tabs/RulesTab',
  component: RulesTab,
} satisfies Meta<typeof RulesTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rules: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('Avancez de 2, 3 ou 4 cases');
    await expect(canvasElement).toHaveTextContent('Payez 3 or par pas de foi');
  },
};
