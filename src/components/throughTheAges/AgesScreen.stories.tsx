import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { withoutAdditions } from '../../protocol/base';
import type { AgesAction, AgesState } from '../../protocol/throughTheAges';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import { MonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { atSize, SCREEN_CALLBACKS } from '../stories/screens';
import { throughTheAges } from './game';
import { moments, offerNamed } from './moments';

const meta = {
  title: 'Through the Ages/Screen/GameScreen',
  component: GameScreen<AgesState, AgesAction>,
  parameters: { stage: 'screen' },
  args: { game: throughTheAges, ...SCREEN_CALLBACKS },
} satisfies Meta<typeof GameScreen<AgesState, AgesAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

const turn = moments.view('first-turn');

export const Intro: Story = { args: moments.view('intro'), tags: ['phase:INTRO'] };
export const OnASmallPhone: Story = { args: turn, globals: atSize('smallPhone') };
export const OnADesktop: Story = { args: turn, globals: atSize('desktop') };
export const GameOver: Story = { args: moments.view('game-over'), tags: ['phase:GAME_OVER'] };

export const Waiting: Story = {
  args: moments.view('waiting'),
  async play({ canvas }) {
    const tabs = within(canvas.getByRole('tablist', { name: 'Consulter' })).getAllByRole('tab');
    await expect(tabs.map((tab) => tab.textContent)).toEqual([
      'SCREEN 1',
      'SCREEN 2',
      'CONSULT 3',
      'CONSULT 4',
    ]);
  },
};

const bareAction = { class: 'model.actions.ActionRevolution', userId: turn.userId };

/** Written: another server's phase, and an action that is only a class. */
export const OnlyTheBaseProtocol: Story = {
  args: {
    ...turn,
    state: {
      ...withoutAdditions(turn.state),
      state: 'POLITICS',
      actions: { [turn.userId]: [bareAction] },
    },
  },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('heading', { name: 'Vos actions' })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'ActionRevolution' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Oui' }));
    await expect(args.onAction).toHaveBeenLastCalledWith(bareAction);
  },
};

const small = { globals: atSize('smallPhone') };

export const ActionPhase: Story = {
  ...small,
  tags: ['full'],
  args: moments.view('late-actions'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Finir le tour' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Oui' }));
    await expect(args.onAction).toHaveBeenLastCalledWith(
      offerNamed(moments.panel('late-actions'), 'Finir le tour'),
    );
  },
};

export const Consulting: Story = {
  ...small,
  tags: ['full'],
  args: moments.view('at-war'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'CONSULTER' }));
    const tabs = within(canvas.getByRole('tablist', { name: 'Consulter' })).getAllByRole('tab');
    await expect(tabs.map((tab) => tab.textContent)).toEqual([
      'CIVILISATIONS',
      'RANGÉE',
      'MAIN',
      'PLATEAU',
    ]);
  },
};

export const Row: Story = { ...small, tags: ['full'], args: moments.view('early-actions') };
export const Works: Story = { ...small, tags: ['full'], args: moments.view('actions') };
export const Pact: Story = { ...small, tags: ['full'], args: moments.view('pact') };
export const Results: Story = { tags: ['full'], args: moments.view('results') };
export const BesideTheBoard: Story = {
  tags: ['full'],
  args: moments.view('at-war'),
  globals: atSize('desktop'),
};

export const OnATelevision: Story = {
  tags: ['full'],
  args: moments.view('at-war'),
  globals: atSize('tv'),
  render: ({ game, state }) => <MonitorScreen game={game} state={state} />,
  async play({ canvas }) {
    const corner = (name: string): ReturnType<typeof within> =>
      within(canvas.getByRole('group', { name }));
    await expect(canvas.getByRole('group', { current: true })).toHaveAccessibleName('joueur3');
    await expect(corner('joueur1').getByRole('img', { name: /^Bronze, 2 ouvriers/ })).toBeVisible();
    await expect(
      corner('joueur4').getByRole('img', { name: 'Guerre culturelle, joueur2' }),
    ).toBeVisible();
  },
};

export const OnATelevisionAtFirst: Story = {
  ...OnATelevision,
  args: moments.view('first-cards'),
  async play({ canvas }) {
    const row = within(canvas.getByRole('list', { name: 'Rangée de cartes' }));
    await expect(row.getAllByRole('listitem')).toHaveLength(13);
    await expect(row.getAllByRole('button')).toHaveLength(11);
  },
};

export const OnATelevisionDuringAnAuction: Story = {
  ...OnATelevision,
  args: moments.view('bid'),
  async play({ canvas }) {
    await expect(canvas.getByText('mise 1')).toBeVisible();
  },
};
