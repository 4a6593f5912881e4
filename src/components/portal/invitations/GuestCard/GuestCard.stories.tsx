import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { GuestCard } from './GuestCard';

const meta = {
  title: 'Portal/Invitations/GuestCard',
  component: GuestCard,
  tags: ['full'],
  args: {
    username: 'joueur2',
    signUpHref: '/signup',
    onTransfer: fn(),
    onCopy: fn(async () => true),
  },
} satisfies Meta<typeof GuestCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AsksToMove: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Move to another device' }));
    await expect(args.onTransfer).toHaveBeenCalledOnce();
  },
};

export const Moving: Story = {
  args: { transferUrl: 'https://tablee.example/seat#written' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Copy the link' }));
    await expect(args.onCopy).toHaveBeenCalledWith(args.transferUrl);
  },
};

export const Failure: Story = {
  args: { error: 'Unreachable' },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toBeVisible();
  },
};
