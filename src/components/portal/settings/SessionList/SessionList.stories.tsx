import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { NOW, SESSIONS } from '../../../stories/account';
import { SessionList } from './SessionList';

const meta = {
  title: 'Portal/Settings/SessionList',
  component: SessionList,
  tags: ['full'],
  args: { sessions: SESSIONS, now: NOW, onEnd: fn(), onEndOthers: fn() },
} satisfies Meta<typeof SessionList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeDevices: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('Last used 3 hours ago')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Log out Safari on iPhone' }));
    await expect(args.onEnd).toHaveBeenCalledWith('b');
    await userEvent.click(canvas.getByRole('button', { name: 'Log out all the others' }));
    await expect(args.onEndOthers).toHaveBeenCalledOnce();
  },
};
export const OnlyThisDevice: Story = { args: { sessions: SESSIONS.slice(0, 1) } };
export const Pending: Story = { args: { isPending: true } };
export const Failed: Story = { args: { error: 'Unreachable' } };
