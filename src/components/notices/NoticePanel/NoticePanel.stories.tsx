import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { NoticePanel } from './NoticePanel';

const meta = {
  title: 'Portal/Lobby/NoticePanel',
  component: NoticePanel,
  args: { push: 'off', mail: 'on', onPushChange: fn(), onMailChange: fn(), onDecline: fn() },
} satisfies Meta<typeof NoticePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Inviting: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Non merci' }));
    await expect(args.onDecline).toHaveBeenCalledOnce();
    await expect(args.onPushChange).not.toHaveBeenCalled();
    await userEvent.click(canvas.getByRole('button', { name: 'Activer' }));
    await expect(args.onPushChange).toHaveBeenLastCalledWith(true);
  },
};

export const OnAnIPhone: Story = {
  tags: ['full'],
  globals: { language: 'en' },
  args: { push: 'needsInstall' },
  async play({ canvas }) {
    const invitation = canvas.getByRole('group', { name: 'Never miss your turn' });
    await expect(invitation).toHaveTextContent('Add to Home Screen');
    await expect(canvas.queryByRole('button', { name: 'Turn on' })).toBeNull();
  },
};

export const Unfolded: Story = {
  tags: ['full'],
  globals: { language: 'en' },
  args: { push: 'on', onDecline: undefined },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Notifications and emails'));
    await userEvent.click(canvas.getByRole('checkbox', { name: /An email/ }));
    await expect(args.onMailChange).toHaveBeenLastCalledWith(false);
  },
};
