import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Unreachable } from './Unreachable';

const meta = {
  title: 'Portal/Pages/Unreachable',
  component: Unreachable,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof Unreachable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { args: { onRetry: fn() } };
