import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { SeatArrival } from './SeatArrival';

const meta = {
  title: 'Portal/Invitations/SeatArrival',
  component: SeatArrival,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { replacedName: 'joueur3', onConfirm: fn() },
} satisfies Meta<typeof SeatArrival>;
export default meta;

export const OnASignedInDevice: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('no longer be signed in as joueur3');
    await userEvent.click(canvas.getByRole('button', { name: 'Carry on here' }));
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Pending: StoryObj<typeof meta> = {
  args: { isPending: true },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { busy: true })).toBeVisible();
  },
};

export const Failure: StoryObj<typeof meta> = {
  args: { error: 'Unreachable' },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toBeVisible();
  },
};
