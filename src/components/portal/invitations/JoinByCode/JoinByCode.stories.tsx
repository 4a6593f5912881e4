import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { JoinByCode } from './JoinByCode';

const meta = {
  title: 'Portal/Invitations/JoinByCode',
  component: JoinByCode,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { onSubmit: fn(), onResetError: fn() },
} satisfies Meta<typeof JoinByCode>;
export default meta;

export const Typed: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Table code'), ' K7Q2M {Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith('K7Q2M');
  },
};
