import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { DataExport } from './DataExport';

const meta = {
  title: 'Portal/Settings/DataExport',
  component: DataExport,
  tags: ['full'],
  args: { onExport: fn() },
} satisfies Meta<typeof DataExport>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Download my data' }));
    await expect(args.onExport).toHaveBeenCalledOnce();
  },
};
export const Pending: Story = { args: { isPending: true } };
export const Downloaded: Story = { args: { isDone: true } };
export const Failed: Story = { args: { error: 'TooManyAttempts' } };
