import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { failsWith, FORM_CALLBACKS } from '../../../stories/portal';
import { SignUpForm } from './SignUpForm';

const meta = {
  title: 'Portal/Accounts/SignUpForm',
  component: SignUpForm,
  parameters: { stage: 'screen' },
  args: { ...FORM_CALLBACKS, loginHref: '#login' },
} satisfies Meta<typeof SignUpForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Validation: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Sign up' }));
    await expect(canvas.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'Email is required',
      'Username is required',
      'Password is required',
    ]);
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};
export const EmailTaken: Story = {
  ...failsWith('EmailAddressAlreadyTaken', 'Email address already taken'),
};
export const InvalidEmail: Story = { ...failsWith('InvalidEmail', 'Invalid Email') };
export const UsernameTaken: Story = {
  ...failsWith('UsernameAlreadyTaken', 'Username already taken'),
};
