import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { withoutAdditions } from '../../protocol/base';
import type { MegawattAction, MegawattState } from '../../protocol/megawatt';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import { MonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { atSize, INVITATION, SCREEN_CALLBACKS } from '../stories/screens';
import { megawatt } from './game';
import { moments } from './moments';

const meta = {
  title: 'Megawatt/Screen/GameScreen',
  component: GameScreen<MegawattState, MegawattAction>,
  parameters: { stage: 'screen' },
  args: { game: megawatt, ...SCREEN_CALLBACKS },
} satisfies Meta<typeof GameScreen<MegawattState, MegawattAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Intro: Story = { args: moments.view('intro'), tags: ['phase:INTRO'] };
export const Auction: Story = { args: moments.view('raise') };
export const AuctionOnASmallPhone: Story = {
  args: moments.view('opening'),
  globals: atSize('smallPhone'),
};
export const FirstRound: Story = {
  args: moments.view('first-opening'),
  async play({ canvas }) {
    await expect(canvas.getByText(/au tour où un réseau en relie 17/)).toBeVisible();
  },
};
export const Building: Story = { args: moments.view('house') };
export const Waiting: Story = { args: moments.view('waiting') };
export const GameOver: Story = { args: moments.view('game-won'), tags: ['phase:GAME_OVER'] };

export const OnTheTelevision: Story = {
  args: moments.view('late-game'),
  globals: atSize('tv'),
  render: ({ state }) => <MonitorScreen game={megawatt} state={state} invitation={INVITATION} />,
};

export const AnAuctionOnTheTelevision: Story = { ...OnTheTelevision, args: moments.view('outbid') };

const fuel = moments.view('first-fuel');

/** No board, journal or purse: the panel lives on its actions alone. */
export const OnlyTheBaseProtocol: Story = {
  args: { ...fuel, state: withoutAdditions(fuel.state) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Pétrole : plus' }));
    await userEvent.click(canvas.getByRole('button', { name: /^Acheter/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Oui' }));
    await expect(args.onAction).toHaveBeenLastCalledWith({
      class: 'action.buyResources.ActionBuyResources',
      userId: args.userId,
      nbCoal: 0,
      nbOil: 1,
      nbWaste: 0,
      nbUranium: 0,
      price: 3,
    });
  },
};

export const BeginnersWithHiddenMoney: Story = {
  args: moments.view('beginners'),
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'CONSULTER' }));
    await userEvent.click(await canvas.findByRole('tab', { name: 'PLATEAU' }));
    await expect(await canvas.findByText('Fin à 7 villes')).toBeVisible();
    await expect(canvas.getAllByRole('img', { name: 'Argent caché' })).toHaveLength(2);
  },
};

export const HiddenMoneyOnTheTelevision: Story = {
  ...OnTheTelevision,
  args: moments.view('beginners'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getAllByRole('img', { name: 'Argent caché' })).not.toHaveLength(0);
  },
};
