import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { withoutAdditions } from '../../protocol/base';
import type { TerraformingAction, TerraformingState } from '../../protocol/terraforming';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import { MonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { atSize, INVITATION, SCREEN_CALLBACKS } from '../stories/screens';
import { terraforming } from './game';
import { moments } from './moments';
import { waitingFor, withLongNames } from './writtenMoments';

const meta = {
  title: 'Terraforming/Screen/GameScreen',
  component: GameScreen<TerraformingState, TerraformingAction>,
  parameters: { stage: 'screen' },
  args: { game: terraforming, ...SCREEN_CALLBACKS },
} satisfies Meta<typeof GameScreen<TerraformingState, TerraformingAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Intro: Story = { args: moments.view('intro'), tags: ['phase:INTRO'] };
export const Turn: Story = { args: moments.view('turn') };
export const TurnOnASmallPhone: Story = {
  args: moments.view('turn'),
  globals: atSize('smallPhone'),
};
export const TileOnASmallPhone: Story = {
  args: moments.view('place-tile'),
  globals: atSize('smallPhone'),
};
export const PurchaseOnASmallPhone: Story = {
  args: moments.view('end-draft'),
  globals: atSize('smallPhone'),
};
export const Waiting: Story = { args: waitingFor('turn-huge-hand') };
export const TheHandKeepsItsOrder: Story = {
  args: waitingFor('turn'),
  async play({ canvas, userEvent }) {
    const open = (name: RegExp): Promise<void> =>
      userEvent.click(canvas.getByRole('tab', { name }));
    await open(/^MAIN/);
    await userEvent.selectOptions(await canvas.findByRole('combobox'), 'Prix');
    await open(/^JOUEES/);
    await canvas.findByRole('tabpanel', { name: 'JOUEES' });
    await open(/^MAIN/);
    await expect(await canvas.findByRole('combobox')).toHaveDisplayValue('Prix');
  },
};
export const OnTheTelevision: Story = {
  args: moments.view('place-tile'),
  globals: atSize('tv'),
  render: ({ state }) => (
    <MonitorScreen game={terraforming} state={state} invitation={INVITATION} />
  ),
};
export const GameOver: Story = { args: moments.view('game-over'), tags: ['phase:GAME_OVER'] };

export const LongNames: Story = { args: withLongNames('late-game') };

const payment = moments.view('payment');

/** No board, journal or strip: the panel lives on its actions alone. */
export const OnlyTheBaseProtocol: Story = {
  args: { ...payment, state: withoutAdditions(payment.state) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Acier : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Valider' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Oui' }));
    await expect(args.onAction).toHaveBeenLastCalledWith({
      class: 'model.actions.ActionCostReduction',
      userId: args.userId,
      megaCredit: 2,
      steel: 3,
    });
  },
};

export const SoloTurn: Story = {
  args: moments.view('solo-turn'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText(/^Génération \d+ sur 12 · NT/)).toBeVisible();
  },
};
export const SoloOver: Story = {
  args: moments.view('solo-over'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(await canvas.findByText('Forêts')).toBeVisible();
    await expect(canvas.queryByText('Objectifs')).toBeNull();
  },
};
export const SoloOnTheTelevision: Story = {
  ...OnTheTelevision,
  args: moments.view('solo-turn'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText(/à la fin de la génération 12/)).toBeVisible();
  },
};
