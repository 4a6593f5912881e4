import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { playersOf } from '../../../protocol/state';
import { atSize } from '../../stories/screens';
import { moments } from '../moments';
import { HeliopolisBoard } from './HeliopolisBoard';

const meta = {
  title: 'Heliopolis/Board/HeliopolisBoard',
  component: HeliopolisBoard,
} satisfies Meta<typeof HeliopolisBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstTurn: Story = { args: moments.view('first-turn') };

export const LateGame: Story = {
  args: moments.view('late-game'),
  async play({ canvas }) {
    const cases = within(canvas.getByRole('list', { name: 'Piste' })).getAllByRole('listitem');
    await expect(cases).toHaveLength(40);
    await expect(cases[11]).toContainElement(canvas.getByRole('img', { name: 'Pion de joueur2' }));
  },
};

const view = moments.view('six-players');
const networkPlayers = playersOf(view.state).map((player) => ({
  ...player,
  username: `${player.username}-au-nom-vraiment-interminable`,
}));

export const LongNames: Story = {
  args: { ...view, state: { ...view.state, networkPlayers } },
  globals: atSize('smallPhone'),
};
