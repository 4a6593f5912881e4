import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { FORM_CALLBACKS } from '../../../stories/portal';
import { PasswordSettings } from './PasswordSettings';

const meta = {
  title: 'Portal/Settings/PasswordSettings',
  component: PasswordSettings,
  tags: ['full'],
  args: { ...FORM_CALLBACKS, username: 'joueur1' },
} satisfies Meta<typeof PasswordSettings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {};
export const Changing: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Change my password' }));
    await expect(canvas.getByLabelText('Current password')).toHaveFocus();
    await userEvent.keyboard('old{Tab}a new one{Tab}a new on{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent("Passwords don't match");
    await userEvent.keyboard('e{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
    await expect(args.onSubmit).toHaveBeenCalledWith({ password: 'old', newPassword: 'a new one' });
  },
};
export const WrongPassword: Story = {
  args: { error: 'WrongPassword' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Change my password' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('not your current password');
  },
};
export const Pending: Story = { args: { isPending: true } };
export const Changed: Story = { args: { isDone: true } };
