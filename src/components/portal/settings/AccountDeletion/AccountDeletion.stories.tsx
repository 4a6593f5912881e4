import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { FORM_CALLBACKS } from '../../../stories/portal';
import { AccountDeletion } from './AccountDeletion';

const meta = {
  title: 'Portal/Settings/AccountDeletion',
  component: AccountDeletion,
  tags: ['full'],
  args: { ...FORM_CALLBACKS, username: 'joueur1' },
} satisfies Meta<typeof AccountDeletion>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Deleting: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Delete my account' }));
    await userEvent.keyboard('secret{Enter}');
    await expect(await screen.findByRole('dialog')).toHaveTextContent('account of joueur1?');
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Yes' }));
    await expect(args.onSubmit).toHaveBeenCalledWith({ password: 'secret' });
  },
};
export const Guest: Story = {
  args: { isGuest: true, username: 'Marie' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Delete my account' }));
    await userEvent.click(await screen.findByRole('button', { name: 'No' }));
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};
export const LastAdmin: Story = {
  args: { error: 'LastAdmin' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Delete my account' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('only admin');
  },
};
export const Pending: Story = { args: { isPending: true } };
