import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TABLES } from '../../../stories/portal';
import { TableList } from './TableList';

const meta = {
  title: 'Portal/Lobby/TableList',
  component: TableList,
  args: { tables: TABLES },
} satisfies Meta<typeof TableList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AlreadyInAGame: Story = {
  args: { isInGame: true },
  async play({ canvas }) {
    await expect(canvas.getByText('Host: Smart TV - K7Q2M')).toBeVisible();
    for (const join of canvas.getAllByRole('button', { name: 'Join' }))
      await expect(join).toBeDisabled();
  },
};
export const AnUnknownGameOnABaseServer: Story = {
  args: { tables: [{ gamekey: 'tarot', gameId: 'f3a9c41e77', href: '/tarot' }] },
};
export const Loading: Story = { args: { tables: undefined } };
export const Empty: Story = {
  args: { tables: [] },
  async play({ canvas }) {
    await expect(canvas.getByText('No game found')).toBeVisible();
  },
};
