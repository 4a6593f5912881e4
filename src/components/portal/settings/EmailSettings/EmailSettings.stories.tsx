import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { EMAIL } from '../../../stories/account';
import { FORM_CALLBACKS } from '../../../stories/portal';
import { EmailSettings } from './EmailSettings';

const meta = {
  title: 'Portal/Settings/EmailSettings',
  component: EmailSettings,
  tags: ['full'],
  args: { ...FORM_CALLBACKS, username: 'joueur1', status: EMAIL, onWithdraw: fn() },
} satisfies Meta<typeof EmailSettings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Changing: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Change my address' }));
    await userEvent.keyboard('new@tablee.example{Tab}secret{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      email: 'new@tablee.example',
      password: 'secret',
    });
  },
};
export const Refused: Story = {
  args: { error: 'SameEmail' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Change my address' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('already your address');
  },
};
export const AwaitingConfirmation: Story = {
  args: { status: { ...EMAIL, pending: 'marie-charlotte.rochefoucauld.1987@tablee.example' } },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Cancel the request' }));
    await expect(args.onWithdraw).toHaveBeenCalledOnce();
  },
};
export const WithoutMail: Story = {
  args: { status: { ...EMAIL, canChange: false } },
  async play({ canvas }) {
    await expect(canvas.getByText(/sends no mail/)).toBeVisible();
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
