import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { atLiveTable } from '../../stories/room';
import { SeatList } from './SeatList';

const meta = {
  title: 'Frame/Room/SeatList',
  component: SeatList,
  tags: ['full'],
  args: { onAddBot: fn(), onLevel: fn(), onRemove: fn() },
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

const withBots = atLiveTable(moments.view('intro'), { bots: ['strong'] }, [
  {},
  { bot: true, username: 'Bot magenta' },
  { bot: true, username: 'Bot orange', level: 'strong' },
]);

export const EachBotHasALevel: Story = {
  args: withBots,
  async play({ args, canvas, userEvent }) {
    const [first, second] = canvas.getAllByRole('radiogroup') as [HTMLElement, HTMLElement];
    await expect(first).toHaveAccessibleName('Niveau de Bot magenta');
    await expect(within(first).getByRole('radio', { name: 'Facile' })).toBeChecked();
    await expect(within(second).getByRole('radio', { name: 'Fort' })).toBeChecked();
    await userEvent.click(within(first).getByRole('radio', { name: 'Normal' }));
    await expect(args.onLevel).toHaveBeenCalledWith('seat-2', 'normal');
  },
};

export const OthersReadTheLevels: Story = {
  args: { ...withBots, onAddBot: undefined, onLevel: undefined, onRemove: undefined },
  async play({ canvas }) {
    await expect(canvas.queryByRole('radio')).toBeNull();
    await expect(canvas.getAllByRole('listitem')[2]).toHaveTextContent('Fort');
  },
};
