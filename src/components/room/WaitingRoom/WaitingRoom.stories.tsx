import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { atLiveTable, ROOM_CONTROLS } from '../../stories/room';
import { WaitingRoom } from './WaitingRoom';

const meta = {
  title: 'Frame/Room/WaitingRoom',
  component: WaitingRoom,
  parameters: { stage: 'panel' },
  args: {
    gamekey: 'megawatt',
    positions: ['A', 'B', 'C', 'D'],
    ...ROOM_CONTROLS,
    onSeat: fn(),
    onStart: fn(),
    onLanguageChange: fn(),
  },
} satisfies Meta<typeof WaitingRoom>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AsTheHost: Story = {
  args: atLiveTable(moments.view('intro'), { private: true, unrated: 'private' }, [
    {},
    { guest: true },
    { connected: false },
  ]),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('Table privée')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Lancer la partie' }));
    await expect(args.onStart).toHaveBeenCalledOnce();
  },
};

export const AsAGuest: Story = {
  tags: ['full'],
  args: atLiveTable(moments.view('intro-guest'), { unrated: 'guest' }),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('Veuillez attendre que la partie démarre')).toBeVisible();
    await expect(canvas.getByText(/^Avec un invité/)).toBeVisible();
    await expect(
      canvas.queryByRole('button', { name: /Retirer|bot|Renouveler|Lancer/ }),
    ).toBeNull();
    await expect(canvas.queryByRole('radio', { name: 'Privée' })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Place D Libre' }));
    await expect(args.onSeat).toHaveBeenLastCalledWith({ position: 3 });
  },
};
