import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ConfigNotice } from './ConfigNotice';

const meta = {
  title: 'Portal/Pages/ConfigNotice',
  component: ConfigNotice,
  parameters: { stage: 'screen' },
  args: { kind: 'unfetched', causes: [], onRetry: fn(), onClose: fn() },
} satisfies Meta<typeof ConfigNotice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unfetched: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
export const Unreadable: Story = {
  args: {
    kind: 'unreadable',
    causes: ['it is not JSON: a comma is missing before "socketUrl" (at line 3, column 3)'],
  },
};
