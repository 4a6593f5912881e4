import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { withoutAdditions } from '../../protocol/base';
import type { SevenWondersAction, SevenWondersState } from '../../protocol/sevenWonders';
import { actionsOf } from '../../protocol/state';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import { offerAmong } from '../stories/moments';
import { atSize, SCREEN_CALLBACKS } from '../stories/screens';
import { sevenWonders } from './game';
import { moments } from './moments';
import { about, button, press } from './playing';

const meta = {
  title: 'Seven Wonders/Screen/GameScreen',
  component: GameScreen<SevenWondersState, SevenWondersAction>,
  parameters: { stage: 'screen' },
  args: { game: sevenWonders, ...SCREEN_CALLBACKS },
} satisfies Meta<typeof GameScreen<SevenWondersState, SevenWondersAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Intro: Story = {
  args: moments.view('intro'),
  tags: ['phase:INTRO'],
  async play({ canvas }) {
    await expect(canvas.getByText('Veuillez attendre que la partie démarre')).toBeVisible();
    await expect(canvas.getByRole('link', { name: /^Retour/ })).toHaveAttribute(
      'href',
      '/board-games',
    );
  },
};
export const MainTurn: Story = { args: moments.view('four-ways'), play: () => press('Suivant') };
export const OnASmallPhone: Story = { args: moments.view('chain'), globals: atSize('smallPhone') };
export const Waiting: Story = {
  args: moments.view('waiting'),
  play: ({ canvas }) =>
    expect(canvas.getByText(/^On attend/)).toHaveTextContent(
      /^On attend joueur4\s*joueur5\s*joueur6\s*joueur7$/,
    ),
};
export const GameOver: Story = { args: moments.view('game-over'), tags: ['phase:GAME_OVER'] };

const turn = moments.view('first-turn');
const baseState = withoutAdditions(turn.state);

/** No board, journal or coins: the panel lives on its actions and the wonder alone. */
export const OnlyTheBaseProtocol: Story = {
  args: { ...turn, state: baseState },
  async play({ args }) {
    await press('Suivant');
    await expect(button('joueur7 (droite) · 2 pièces')).toBePressed();
    await press('Construire');
    await screen.findByRole('dialog');
    await press('Oui');
    await expect(args.onAction).toHaveBeenLastCalledWith(
      offerAmong(actionsOf<SevenWondersAction>(baseState, turn.userId), about('scriptorium')),
    );
  },
};

export const WithoutLeaders: Story = {
  args: moments.view('without-leaders'),
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'CONSULTER' }));
    await expect(await canvas.findByRole('tab', { name: 'PLATEAU' })).toBeVisible();
    await expect(canvas.queryByRole('tab', { name: /leaders/i })).toBeNull();
  },
};
