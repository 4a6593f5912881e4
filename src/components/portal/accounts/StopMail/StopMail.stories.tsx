import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { StopMail } from './StopMail';

const meta = {
  title: 'Portal/Accounts/StopMail',
  component: StopMail,
  parameters: { stage: 'screen' },
  args: { onChange: fn() },
} satisfies Meta<typeof StopMail>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Stop these emails' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(false);
  },
};

export const Stopped: Story = {
  tags: ['full'],
  globals: { language: 'fr' },
  args: { mail: 'off' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Les recevoir de nouveau' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(true);
  },
};

export const BrokenLink: Story = {
  tags: ['full'],
  args: { error: 'InvalidToken' },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('This link is incomplete');
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
