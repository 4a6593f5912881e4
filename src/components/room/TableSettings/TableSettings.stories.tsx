import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { atLiveTable } from '../../stories/room';
import { TableSettings } from './TableSettings';

const meta = {
  title: 'Frame/Room/TableSettings',
  component: TableSettings,
  tags: ['full'],
  args: {
    gamekey: 'megawatt',
    state: atLiveTable(moments.view('intro')).state,
    onConfigure: fn(),
    onRenew: fn(),
  },
} satisfies Meta<typeof TableSettings>;
export default meta;

export const EachChangeIsReportedAlone: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radio', { name: '2' })).toBeDisabled();
    for (const [name, arrangement] of [
      ['3', { seats: 3 }],
      ['Privée', { private: true }],
      [/^(Caché|Secret)/, { options: { money: 'hidden' } }],
    ] as const) {
      await userEvent.click(canvas.getByRole('radio', { name }));
      await expect(args.onConfigure).toHaveBeenLastCalledWith(arrangement);
    }
    await userEvent.click(canvas.getByRole('button', { name: 'Renouveler l’invitation' }));
    await expect(args.onRenew).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Oui' }));
    await expect(args.onRenew).toHaveBeenCalledOnce();
  },
};
