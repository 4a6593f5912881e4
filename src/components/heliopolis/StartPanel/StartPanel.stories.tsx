import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atSize } from '../../stories/screens';
import { moments } from '../moments';
import { StartPanel } from './StartPanel';

const meta = {
  title: 'Heliopolis/Panels/StartPanel',
  component: StartPanel,
  tags: ['phase:START_STATE'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof StartPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TakeTheGold: Story = {
  args: moments.panel('start'),
  globals: atSize('smallPhone'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir : Gagner 20 or' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
  },
};

export const SellALot: Story = {
  args: moments.panel('start'),
  async play({ args, canvas, userEvent }) {
    const sell = canvas.getByRole('button', { name: /^Vendre/ });
    for (let count = 0; count < 9; count++) {
      await expect(sell).toBeDisabled();
      await userEvent.click(canvas.getByRole('button', { name: 'bois : plus' }));
    }
    await userEvent.click(canvas.getByRole('button', { name: 'bronze : plus' }));
    await userEvent.click(canvas.getByRole('button', { name: 'papyrus : plus' }));
    await expect(sell).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'papyrus : moins' }));
    await userEvent.click(sell);
    await expect(args.onChoose).toHaveBeenLastCalledWith({
      ...args.actions[1],
      idPlayer: args.userId,
      resourcesToSell: { WOOD: 9, PAPYRUS: 0, BRONZE: 1 },
    });
  },
};
