import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { ADMIN_TABLES, NOW } from '../../../stories/account';
import { AdminTableList } from './AdminTableList';

const LIST = { tables: ADMIN_TABLES, page: 1, total: 2, now: NOW };

const meta = {
  title: 'Portal/Admin/AdminTableList',
  component: AdminTableList,
  parameters: { stage: 'screen' },
  args: { list: LIST, backHref: '/admin', onClose: fn(), onPage: fn() },
} satisfies Meta<typeof AdminTableList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TwoTables: Story = {};
export const Closing: Story = {
  tags: ['full'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Close the table of Megawatt' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent(/Megawatt\?joueur2/);
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Yes' }));
    await expect(args.onClose).toHaveBeenCalledWith('open');
  },
};
export const LastPage: Story = {
  tags: ['full'],
  args: { list: { ...LIST, page: 3, total: 42 } },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Newer' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Older' }));
    await expect(args.onPage).toHaveBeenCalledWith(2);
  },
};
export const Pending: Story = { tags: ['full'], args: { isPending: true } };
export const Failed: Story = { tags: ['full'], args: { error: 'NotStored' } };
export const Empty: Story = {
  tags: ['full'],
  args: { list: { ...LIST, tables: [], total: 0 }, isDone: true },
};
