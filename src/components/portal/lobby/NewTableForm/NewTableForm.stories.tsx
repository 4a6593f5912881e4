import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { GAME_KEYS } from '../../../../protocol/games';
import { NewTableForm } from './NewTableForm';

const meta = {
  title: 'Portal/Lobby/NewTableForm',
  component: NewTableForm,
  args: { onSubmit: fn(), gamekeys: GAME_KEYS },
} satisfies Meta<typeof NewTableForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const KeepsSeatsWithinTheGame: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('button', { name: /fewer/ }));
    await userEvent.click(canvas.getByRole('button', { name: /^7 Wonders/ }));
    await userEvent.click(canvas.getByRole('button', { name: 'Create the table' }));
    await expect(args.onSubmit).toHaveBeenCalledWith({ gamekey: 'sevenWonders', seats: 3 });
  },
};

export const PrivateOrAgainstBots: Story = {
  tags: ['full'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Private' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Create the table' }));
    await expect(args.onSubmit).toHaveBeenLastCalledWith({
      gamekey: 'terraforming',
      seats: 4,
      private: true,
    });
    await userEvent.click(canvas.getByRole('button', { name: 'Play against bots now Megawatt' }));
    await expect(args.onSubmit).toHaveBeenLastCalledWith({
      gamekey: 'megawatt',
      seats: 3,
      start: true,
    });
  },
};

export const AgainstStrongBots: Story = {
  tags: ['full'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Strong' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Play against bots now Megawatt' }));
    await expect(args.onSubmit).toHaveBeenLastCalledWith({
      gamekey: 'megawatt',
      seats: 3,
      bots: ['strong', 'strong'],
      start: true,
    });
    await userEvent.click(canvas.getByRole('button', { name: 'Create the table' }));
    await expect(args.onSubmit).toHaveBeenLastCalledWith({
      gamekey: 'terraforming',
      seats: 4,
      bots: ['strong', 'strong', 'strong'],
    });
  },
};

export const OverDaysBesideALiveGame: Story = {
  tags: ['full'],
  args: { isInGame: true },
  async play({ args, canvas, userEvent }) {
    const create = canvas.getByRole('button', { name: 'Create the table' });
    await expect(create).toBeDisabled();
    await userEvent.click(canvas.getByRole('tab', { name: 'Over days' }));
    await userEvent.click(create);
    await expect(args.onSubmit).toHaveBeenLastCalledWith({
      gamekey: 'terraforming',
      seats: 4,
      pace: 'slow',
    });
    await expect(canvas.getByRole('button', { name: /bots now Through/ })).toBeEnabled();
  },
};
