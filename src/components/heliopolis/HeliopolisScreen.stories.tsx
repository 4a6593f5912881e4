import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { withoutAdditions } from '../../protocol/base';
import {
  type HeliopolisAction,
  type HeliopolisState,
  withBaseActions,
} from '../../protocol/heliopolis';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import { MonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { atSize, INVITATION, SCREEN_CALLBACKS } from '../stories/screens';
import { heliopolis } from './game';
import { moments } from './moments';

const meta = {
  title: 'Heliopolis/Screen/GameScreen',
  component: GameScreen<HeliopolisState, HeliopolisAction>,
  parameters: { stage: 'screen' },
  args: { game: heliopolis, ...SCREEN_CALLBACKS },
} satisfies Meta<typeof GameScreen<HeliopolisState, HeliopolisAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

const market = moments.view('market');

export const Intro: Story = { args: moments.view('intro'), tags: ['phase:INTRO'] };
export const Market: Story = { args: market };
export const MarketOnASmallPhone: Story = { args: market, globals: atSize('smallPhone') };
export const Waiting: Story = { args: moments.view('waiting') };
export const GameOver: Story = { args: moments.view('game-over'), tags: ['phase:GAME_OVER'] };

export const OnATelevision: Story = {
  args: moments.view('six-players'),
  globals: atSize('tv'),
  render: ({ game, state }) => <MonitorScreen game={game} state={state} invitation={INVITATION} />,
};

/** No board, journal or limit on the cards: the panel lives on the state's base fields alone. */
export const OnlyTheBaseProtocol: Story = {
  parameters: { showsFrench: 'An offer with no phrase is listed by the name that was sent.' },
  args: { ...market, state: withBaseActions(withoutAdditions(market.state)) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Caravane pour 2 or' }));
    await userEvent.click(canvas.getByRole('button', { name: /^Confirmer/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Oui' }));
    await expect(args.onAction).toHaveBeenLastCalledWith({
      class: 'model.actions.cases.ActionMarketBuy',
      userId: args.userId,
      idPlayer: args.userId,
      money: 7,
      cardsIndex: [2],
    });
  },
};

export const WithoutTheft: Story = {
  args: moments.view('without-theft'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText('La fin approche')).toBeVisible();
  },
};
