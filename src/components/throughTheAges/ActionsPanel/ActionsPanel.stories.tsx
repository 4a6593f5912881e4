import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { ActionsPanel } from './ActionsPanel';

const meta = {
  title: 'Through the Ages/Panels/ActionsPanel',
  component: ActionsPanel,
  tags: ['phase:MAIN'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ActionsPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstTurn: Story = {
  args: moments.panel('first-turn'),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: /irrigation Il manque 2/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: /^Construire une ferme/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[1]);
  },
};
