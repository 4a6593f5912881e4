import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { UndoButton } from './UndoButton';

const meta = {
  title: 'Frame/Parts/UndoButton',
  component: UndoButton,
  args: { canUndo: true, onUndo: fn() },
} satisfies Meta<typeof UndoButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Lit: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Reprendre mon coup' }));
    await userEvent.keyboard('{Control>}z{/Control}{Meta>}z{/Meta}');
    // Neither a plain Z nor redo's keys.
    await userEvent.keyboard('z{Control>}{Shift>}Z{/Shift}{/Control}');
    await expect(args.onUndo).toHaveBeenCalledTimes(3);
  },
};

export const NothingToTakeBack: Story = {
  tags: ['full'],
  args: { canUndo: false, variant: 'inline' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await userEvent.keyboard('{Control>}z{/Control}');
    await expect(args.onUndo).not.toHaveBeenCalled();
  },
};

export const WhileTyping: Story = {
  tags: ['full'],
  decorators: (Story) => (
    <>
      <Story />
      <input aria-label="Message" style={{ minHeight: 44 }} />
    </>
  ),
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), 'ok{Control>}z{/Control}');
    await expect(args.onUndo).not.toHaveBeenCalled();
  },
};
