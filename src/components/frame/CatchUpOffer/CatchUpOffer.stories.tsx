import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CatchUpOffer } from './CatchUpOffer';

const meta = {
  title: 'Frame/Parts/CatchUpOffer',
  component: CatchUpOffer,
  args: { missed: 7, onOpen: fn(), onDismiss: fn() },
} satisfies Meta<typeof CatchUpOffer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SevenMoves: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('7 coups joués depuis le vôtre');
    await userEvent.click(canvas.getByRole('button', { name: 'Revoir' }));
    await expect(args.onOpen).toHaveBeenCalledOnce();
  },
};

export const NothingNew: Story = {
  tags: ['full'],
  args: { missed: 0 },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};

export const Failed: Story = {
  tags: ['full'],
  args: { missed: 'failed' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Réessayer' }));
    await expect(args.onOpen).toHaveBeenCalledOnce();
  },
};
