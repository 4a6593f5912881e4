import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { USERS } from '../../../stories/portal';
import { UserList } from './UserList';

const meta = {
  title: 'Portal/Admin/UserList',
  component: UserList,
  parameters: { stage: 'screen' },
  args: { users: USERS, onChange: fn() },
} satisfies Meta<typeof UserList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Everyone: Story = {};
export const Searching: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), ' INVITE');
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(args.onChange).toHaveBeenCalledWith(USERS[3], true);
  },
};

export const Empty: Story = {
  tags: ['full'],
  args: { users: [] },
  async play({ canvas }) {
    await expect(await canvas.findByText('No user matches.')).toBeVisible();
  },
};
