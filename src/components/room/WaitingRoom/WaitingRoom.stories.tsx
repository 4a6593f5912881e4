import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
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

export const ARematchAsksBeforeStartingWithoutSomeone: Story = {
  tags: ['full'],
  args: atLiveTable(moments.view('intro'), {}, [{}, {}, { expected: true }]),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('On attend encore joueur3.')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Lancer la partie' }));
    await expect(screen.getByRole('dialog')).toHaveTextContent('Commencer sans joueur3');
    await expect(args.onStart).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Oui' }));
    await expect(args.onStart).toHaveBeenCalledOnce();
  },
};

export const AGuestStandsInForTheHost: Story = {
  tags: ['full'],
  args: atLiveTable(moments.view('intro'), { unrated: 'guest' }, [{ guest: true }]),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Lancer la partie' })).toBeVisible();
    await expect(canvas.queryByRole('button', { name: /Retirer|Renouveler/ })).toBeNull();
    await expect(canvas.queryByRole('radio', { name: 'Privée' })).toBeNull();
  },
};
