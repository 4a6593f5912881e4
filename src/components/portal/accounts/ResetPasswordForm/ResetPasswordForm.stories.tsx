import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { failsWith, FORM_CALLBACKS } from '../../../stories/portal';
import { ResetPasswordForm } from './ResetPasswordForm';

const meta = {
  title: 'Portal/Accounts/ResetPasswordForm',
  component: ResetPasswordForm,
  parameters: { stage: 'screen' },
  args: FORM_CALLBACKS,
} satisfies Meta<typeof ResetPasswordForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Validation: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Send the link' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('Email is required');
  },
};
export const NoSuchAccount: Story = {
  ...failsWith('UserNotFound', 'No account linked with this email'),
};
export const MailUnavailable: Story = { ...failsWith('MailUnavailable', 'Mail is unavailable') };
export const Sent: Story = { args: { isDone: true, outboxHref: '#outbox' } };
export const OnAServerWithoutMail: Story = {
  args: { hasMail: false },
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText(/sends no mail/)).toBeVisible();
    await expect(canvas.queryByRole('textbox')).toBeNull();
  },
};
