import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { playersOf } from '../../../protocol/state';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { translatedBy } from '../../stories/translated';
import { Results } from './Results';

const lost = moments.view('game-lost');

const meta = {
  title: 'Frame/Phases/Results',
  component: Results,
  decorators: [translatedBy(megawatt)],
  parameters: { stage: 'panel' },
  args: { ...lost, results: lost.state.results ?? [], counts: 'cities', backHref: '#lobby' },
} satisfies Meta<typeof Results>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Lost: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'joueur4 gagne' })).toBeVisible();
  },
};

const [best, ...others] = lost.state.results ?? [];

/** Written: the seat with the best score was left, and a bot finished it. */
export const WithALeaver: Story = {
  args: {
    state: {
      ...lost.state,
      networkPlayers: playersOf(lost.state).map((player) =>
        player.userId === best?.userId ? { ...player, bot: true, replacedAt: 0 } : player,
      ),
    },
    results: [
      ...others.map((result) => ({ ...result, position: result.position - 1 })),
      ...(best ? [{ ...best, position: 4, left: true }] : []),
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 2 })).not.toHaveTextContent('joueur4');
    const rows = within(canvas.getByRole('list', { name: 'Classement' })).getAllByRole('listitem');
    await expect(rows.at(-1)).toHaveTextContent(/Bot \(joueur4\).*joueur4 a quitté la partie/);
  },
};
