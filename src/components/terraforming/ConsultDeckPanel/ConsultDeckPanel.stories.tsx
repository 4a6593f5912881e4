import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { ConsultDeckPanel } from './ConsultDeckPanel';

const meta = {
  title: 'Terraforming/Panels/ConsultDeckPanel',
  component: ConsultDeckPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ConsultDeckPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CannotBuy: Story = {
  args: moments.panel('consult-deck'),
  tags: ['phase:CONSULT_DECK'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: /^Acheter/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Défausser' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[1]);
  },
};
