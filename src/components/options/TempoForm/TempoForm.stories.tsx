import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { TempoForm } from './TempoForm';

const meta = {
  title: 'Frame/Options/TempoForm',
  component: TempoForm,
  tags: ['full'],
  args: { tempo: {}, onChange: fn() },
} satisfies Meta<typeof TempoForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {
  async play({ args, canvas, userEvent }) {
    for (const [name, change] of [
      [/^2.min/, { turnLimitMs: 120_000 }],
      ['Sur plusieurs jours', { pace: 'slow', turnLimitMs: null }],
      ['Non', { undo: false }],
    ] as const) {
      await userEvent.click(canvas.getByRole('radio', { name }));
      await expect(args.onChange).toHaveBeenLastCalledWith(change);
    }
  },
};

export const SlowWithAProgramsLimit: Story = {
  args: { tempo: { pace: 'slow', turnLimitMs: 36 * 3_600_000 } },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radio', { name: /^36.h/ })).toBeChecked();
    await userEvent.click(canvas.getByRole('radio', { name: 'Libre' }));
    await expect(args.onChange).toHaveBeenLastCalledWith({ turnLimitMs: null });
  },
};
