import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { type MegawattAction, type MegawattState, purchasedFuel } from '../../../protocol/megawatt';
import { GameScreen } from '../../frame/GameScreen/GameScreen';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { atSize, SCREEN_CALLBACKS } from '../../stories/screens';

const meta = {
  title: 'Frame/Screen/WideScreen',
  component: GameScreen<MegawattState, MegawattAction>,
  parameters: { stage: 'screen', isTable: true },
  globals: atSize('desktop'),
  tags: ['full'],
  args: { game: megawatt, ...moments.view('fuel'), ...SCREEN_CALLBACKS },
} satisfies Meta<typeof GameScreen<MegawattState, MegawattAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InAReplay: Story = {
  args: {
    readOnly: true,
    played: moments.question('fuel', (action) => Object.values(purchasedFuel(action)).includes(3))
      .action,
  },
  async play({ canvas }) {
    await expect(await canvas.findByText('Ce que vous avez joué')).toBeVisible();
    await expect(canvas.queryByText('À vous.')).toBeNull();
    await expect(canvas.queryByRole('button', { name: /acheter/i })).toBeNull();
  },
};

export const Reconnecting: Story = {
  args: { connection: 'reconnecting' },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Ne rien acheter' }));
    await expect(await canvas.findByRole('button', { name: 'Oui' })).toBeDisabled();
  },
};
