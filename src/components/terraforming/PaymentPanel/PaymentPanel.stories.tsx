import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { PaymentPanel } from './PaymentPanel';

const meta = {
  title: 'Terraforming/Panels/PaymentPanel',
  component: PaymentPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PaymentPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithSteel: Story = {
  args: moments.panel('payment'),
  tags: ['phase:COST_REDUCTION'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Acier : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Valider' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.steel === 4),
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Acier : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Valider' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.steel === 3 && action.megaCredit === 2),
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Annuler' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.cancel),
    );
  },
};
