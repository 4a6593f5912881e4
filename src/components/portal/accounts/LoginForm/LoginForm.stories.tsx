import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { DEMO_ACCOUNTS } from '../../../../catalogue/common/demo';
import { failsWith, FORM_CALLBACKS } from '../../../stories/portal';
import { LoginForm } from './LoginForm';

const meta = {
  title: 'Portal/Accounts/LoginForm',
  component: LoginForm,
  parameters: { stage: 'screen' },
  args: { ...FORM_CALLBACKS, signUpHref: '#signup' },
} satisfies Meta<typeof LoginForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InDemoMode: Story = { args: { isDemo: true } };
export const WithDemoAccounts: Story = {
  args: { demo: { accounts: DEMO_ACCOUNTS, onPick: fn() } },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getAllByRole('button', { name: /^joueur\d player$/ })).toHaveLength(4);
    await userEvent.click(canvas.getByRole('button', { name: 'visiteur may not play' }));
    await expect(args.demo?.onPick).toHaveBeenCalledWith({ username: 'visiteur', role: 'visitor' });
  },
};
export const Validation: Story = {
  async play({ args, canvas, userEvent }) {
    const submit = canvas.getByRole('button', { name: 'Login' });
    await expect(canvas.queryByRole('alert')).toBeNull();
    await userEvent.click(submit);
    await expect(canvas.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'Email is required',
      'Password is required',
    ]);
    await expect(submit).toBeDisabled();
    await userEvent.type(canvas.getByLabelText('Email or username'), 'joueur1');
    await userEvent.type(canvas.getByLabelText('Password'), 'secret{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      email: 'joueur1',
      password: 'secret',
    });
  },
};
export const InvalidCredentials: Story = {
  ...failsWith('InvalidCredentials', 'Invalid Credentials'),
};
export const UserNotFound: Story = { ...failsWith('UserNotFound', 'Invalid Credentials') };
export const AnyOtherError: Story = { ...failsWith('InvalidEmail', 'The server is unreachable') };

export const WarnsAGuest: Story = {
  tags: ['full'],
  args: { guestName: 'joueur2', codeHref: '/join' },
  async play({ canvas }) {
    await expect(canvas.getByText(/Logging in would lose that seat/)).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'I have a code' })).toBeVisible();
  },
};
