import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { EarlyPass } from './EarlyPass';

const meta = {
  title: 'Terraforming/Pieces/EarlyPass',
  component: EarlyPass,
  tags: ['full'],
  args: { order: { orderId: '4' }, onOrder: fn() },
} satisfies Meta<typeof EarlyPass>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Placing: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Passer à mon tour' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Non' }));
    await expect(args.onOrder).not.toHaveBeenCalled();
    await userEvent.click(canvas.getByRole('button', { name: 'Passer à mon tour' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent('fin de la génération');
    await userEvent.click(screen.getByRole('button', { name: 'Oui' }));
    await expect(args.onOrder).toHaveBeenCalledWith({ orderId: '4' });
  },
};

export const Placed: Story = {
  tags: ['!full'],
  args: { order: { orderId: '4', isPlaced: true } },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Retirer/ }));
    await expect(args.onOrder).toHaveBeenCalledWith({ orderId: '4', withdraw: true });
  },
};
