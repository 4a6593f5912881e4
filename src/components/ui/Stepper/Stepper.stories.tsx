import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stepper } from './Stepper';

const meta = {
  title: 'UI/Controls/Stepper',
  component: Stepper,
  parameters: {
    usage: {
      when: 'For a small amount, such as a bid or a payment.',
      do: 'Offer only the amounts that are allowed, and show what they cost nearby.',
      dont: 'Make a player press it dozens of times. Add a shortcut, such as MAX.',
    },
  },
  args: { label: 'Steel', value: 2, values: [0, 5, 2], onChange: fn() },
} satisfies Meta<typeof Stepper>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SkipsWhatIsNotOffered: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Steel: more' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(5);
  },
};
export const AtItsLimit: Story = {
  args: { value: 5 },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Steel: more' }));
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

export const Disabled: Story = {
  tags: ['full'],
  args: { values: [2] },
  async play({ canvas }) {
    for (const key of canvas.getAllByRole('button'))
      await expect(key.matches(':disabled, [aria-disabled="true"]')).toBe(true);
  },
};
