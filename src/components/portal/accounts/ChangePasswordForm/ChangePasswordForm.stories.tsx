import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { FORM_CALLBACKS } from '../../../stories/portal';
import { ChangePasswordForm } from './ChangePasswordForm';

const meta = {
  title: 'Portal/Accounts/ChangePasswordForm',
  component: ChangePasswordForm,
  parameters: { stage: 'screen' },
  args: FORM_CALLBACKS,
} satisfies Meta<typeof ChangePasswordForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Validation: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Confirm password'), 'autre{Enter}');
    await expect(canvas.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'Password is required',
      "Passwords don't match",
    ]);
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};
export const SpentLink: Story = {
  args: { error: 'InvalidToken' },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('expired or was already used');
    await expect(canvas.getByRole('link', { name: 'Ask for a new link' })).toBeVisible();
  },
};
export const ShortPassword: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Password'), 'x');
    await expect(canvas.getByText(/easy to guess/)).toBeVisible();
    await userEvent.type(canvas.getByLabelText('Confirm password'), 'x{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};
export const Changed: Story = { args: { isDone: true } };
