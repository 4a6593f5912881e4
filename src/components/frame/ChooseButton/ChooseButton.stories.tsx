import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ChooseButton } from './ChooseButton';

const meta = {
  title: 'Frame/Parts/ChooseButton',
  component: ChooseButton,
  args: { action: { class: 'ActionBuild' }, children: 'Build', onChoose: fn() },
} satisfies Meta<typeof ChooseButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Allowed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.action);
  },
};

export const NotAllowed: Story = {
  args: { action: { class: 'ActionBuild', ok: false } },
  play: ({ canvas }) => expect(canvas.getByRole('button')).toBeDisabled(),
};
