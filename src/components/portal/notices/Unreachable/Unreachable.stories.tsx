import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Unreachable } from './Unreachable';

const meta = {
  title: 'Portal/Pages/Unreachable',
  component: Unreachable,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof Unreachable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { args: { onRetry: fn() } };

export const Refused: Story = {
  tags: ['full'],
  args: { error: 'Unauthorized', onRetry: fn() },
  async play({ canvas }) {
    await expect(await canvas.findByText('This page could not be shown')).toBeVisible();
  },
};
