import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stepper } from './Stepper';

const meta = {
  title: 'UI/Controls/Stepper',
  component: Stepper,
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
