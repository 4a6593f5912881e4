import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { PlayerName } from './PlayerName';

const meta = {
  title: 'Frame/Parts/PlayerName',
  component: PlayerName,
  args: moments.view('raise'),
} satisfies Meta<typeof PlayerName>;
export default meta;

export const Seated: StoryObj<typeof meta> = {
  async play({ canvas }) {
    await expect(canvas.getByText(/^joueur\d$/)).toBeVisible();
  },
};
