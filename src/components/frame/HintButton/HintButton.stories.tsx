import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { HintButton } from './HintButton';

const meta = {
  title: 'Frame/Lighting/HintButton',
  component: HintButton,
  tags: ['full'],
  args: { onClick: fn() },
} satisfies Meta<typeof HintButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InTheBar: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Un conseil' }));
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const WhileOthersPlay: Story = {
  args: { disabled: true },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Un conseil' })).toBeDisabled();
  },
};
