import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { atLiveTable } from '../../stories/room';
import { SeatList } from './SeatList';

const meta = {
  title: 'Frame/Room/SeatList',
  component: SeatList,
  tags: ['full'],
  args: { onAddBot: fn(), onRemove: fn() },
} satisfies Meta<typeof SeatList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const APersonIsRemovedAfterAQuestion: Story = {
  args: atLiveTable(moments.view('intro'), {}, [
    {},
    { guest: true },
    { bot: true, username: 'Bot' },
  ]),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /ajouter un bot/ }));
    await expect(args.onAddBot).toHaveBeenCalledOnce();
    await userEvent.click(canvas.getByRole('button', { name: 'Retirer Bot' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Retirer joueur2' }));
    await expect(args.onRemove).toHaveBeenCalledTimes(1);
    await userEvent.click(screen.getByRole('button', { name: 'Oui' }));
    await expect(args.onRemove).toHaveBeenLastCalledWith('seat-2');
    await expect(canvas.queryByRole('button', { name: 'Retirer joueur1' })).toBeNull();
  },
};

export const BeforeARematch: Story = {
  args: atLiveTable(moments.view('intro'), {}, [
    {},
    { expected: true, username: 'W'.repeat(32) },
    { connected: false },
  ]),
  async play({ canvas }) {
    const [, expected, gone] = canvas.getAllByRole('listitem');
    await expect(expected).toHaveTextContent('attendu');
    await expect(gone).toHaveTextContent('hors ligne');
  },
};
