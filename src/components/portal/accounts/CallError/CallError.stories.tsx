import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CallError } from './CallError';

const meta = {
  title: 'Portal/Accounts/CallError',
  component: CallError,
  args: { code: 'Unreachable', onRetry: fn() },
} satisfies Meta<typeof CallError>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NoAnswer: Story = {
  args: { children: 'The change for joueur2 was not confirmed.' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
export const ExpiredSession: Story = {
  args: { code: 'Unauthorized' },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Your session has expired');
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
