import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { playersOf } from '../../../protocol/state';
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
    onLanguageChange: fn(),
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

const { state, userId } = moments.view('waiting');
const withOthers = (changes: object): typeof state => ({
  ...state,
  networkPlayers: playersOf(state).map((player) =>
    player.userId === userId ? player : { ...player, ...changes },
  ),
});

/** Written: bots hold the other seats. */
export const TheLastPerson: Story = {
  args: { state: withOthers({ bot: true }) },
  async play({ userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Quitter la table' }));
    const keep = await screen.findByRole('link', { name: 'Garder pour plus tard' });
    await expect(keep).toHaveAttribute('href', '/board-games');
    await expect(screen.getByRole('dialog')).toHaveTextContent('supprimée, sans résultat');
  },
};

/** Written: bots play for people who may come back. */
export const TheOthersAreAway: Story = {
  args: { state: withOthers({ bot: true, away: true, replacedAt: 0 }) },
  async play({ userEvent }) {
    await expect(await screen.findAllByText(/^Bot \(joueur\d\)$/)).toHaveLength(3);
    await userEvent.click(await screen.findByRole('button', { name: 'Quitter la table' }));
    await expect(await screen.findByText(/Un bot finira la partie/)).toBeInTheDocument();
  },
};
