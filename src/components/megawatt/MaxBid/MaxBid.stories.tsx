import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, screen } from 'storybook/test';
import { moments } from '../moments';
import { MaxBid } from './MaxBid';

/** Written: the recorded auction is older than standing orders. */
const order = { orderId: '3.21', least: 24, most: 77 };

const meta = {
  title: 'Megawatt/Pieces/MaxBid',
  component: MaxBid,
  tags: ['full'],
  args: { ...moments.view('raise'), order, onOrder: fn() },
} satisfies Meta<typeof MaxBid>;
export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string): Promise<HTMLElement> => screen.findByRole('button', { name });

export const Placing: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await button('Mise maximale'));
    await expect(await button('Maximum : moins')).toHaveAttribute('aria-disabled', 'true');
    await fireEvent.change(screen.getByRole('slider'), { target: { value: 40 } });
    await userEvent.click(await button('Maximum : plus'));
    await userEvent.click(await button('Jusqu’à 41'));
    await expect(args.onOrder).toHaveBeenCalledWith({ orderId: '3.21', amount: 41 });
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const Withdrawing: Story = {
  args: { order: { ...order, isPlaced: true, amount: 35 } },
  async play({ args, userEvent }) {
    await userEvent.click(await button('Maximum 35'));
    await userEvent.click(await button('Retirer ma mise maximale'));
    await expect(args.onOrder).toHaveBeenCalledWith({ orderId: '3.21', withdraw: true });
  },
};

/** Another player has bid more since, and the dialog starts from what would still lead. */
export const Outbid: Story = {
  tags: ['!full'],
  args: { order: { ...order, isPlaced: true, amount: 22 } },
  async play({ userEvent }) {
    await userEvent.click(await button('Maximum 22'));
    await expect(await button('Jusqu’à 24')).toBeEnabled();
  },
};
