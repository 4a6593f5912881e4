import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LostGame } from './LostGame';

const meta = {
  title: 'Portal/Lobby/LostGame',
  component: LostGame,
  args: { gamekey: 'megawatt', onDismiss: fn() },
} satisfies Meta<typeof LostGame>;
export default meta;

export const Default: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('your game of Megawatt');
    await userEvent.click(canvas.getByRole('button', { name: 'OK' }));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};

export const ClosedByAdmin: StoryObj<typeof meta> = {
  tags: ['full'],
  args: { closedByAdmin: true },
};
