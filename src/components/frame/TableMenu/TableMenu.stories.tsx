import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { AlertSettings } from '../AlertSettings/AlertSettings';
import { TableMenu } from './TableMenu';

const meta = {
  title: 'Frame/Parts/TableMenu',
  component: TableMenu,
  args: {
    ...moments.view('waiting'),
    onLeave: fn(),
    onClose: fn(),
    extras: (
      <AlertSettings
        available={['sound', 'vibration', 'notification']}
        settings={{ sound: true }}
        onChange={fn()}
      />
    ),
  },
} satisfies Meta<typeof TableMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};
export const Leaving: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Quitter la table' }));
    await expect(args.onLeave).not.toHaveBeenCalled();
    await userEvent.click(await screen.findByRole('button', { name: 'Oui' }));
    await expect(args.onLeave).toHaveBeenCalledOnce();
  },
};
