import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments, withBoard } from '../moments';
import { PoliticsPanel } from './PoliticsPanel';

const meta = {
  title: 'Through the Ages/Panels/PoliticsPanel',
  component: PoliticsPanel,
  tags: ['full', 'phase:POLITICS'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PoliticsPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WarsAndPacts: Story = {
  args: moments.panel('politics'),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: /Il manque 2 actions mil/ })).toBeDisabled();
    for (const action of args.actions.filter(({ ok }) => ok !== false)) {
      await userEvent.click(
        canvas.getByRole('button', { name: (name) => name.startsWith(action.name ?? '?') }),
      );
      await expect(args.onChoose).toHaveBeenLastCalledWith(action);
    }
  },
};

export const AtWar: Story = {
  args: moments.panel('at-war'),
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Guerres déclarées' })).toBeVisible();
    await expect(canvas.getByRole('button', { name: /contre joueur1/ })).toHaveTextContent(
      /Votre force : 13 contre \d+/,
    );
  },
};

const turn = moments.panel('at-war');

/** Written: a leader shows the next event, and the hand has nothing to play. */
export const Foresight: Story = {
  args: {
    ...withBoard(turn, { secrets: { hand: [], prepared: [], nextEvent: 'rats' } }),
    actions: turn.actions.slice(-2),
  },
  async play({ canvas }) {
    const { parentElement } = canvas.getByRole('heading', { name: 'Prochain événement' });
    await expect(parentElement?.parentElement).toHaveTextContent('Rats');
    await expect(canvas.getByText('Aucune ne se joue à cette phase.')).toBeVisible();
  },
};

const politics = moments.panel('politics');

/** Written: a hand with nothing to play is asked all the same. */
export const NothingToPlay: Story = {
  args: { ...politics, actions: politics.actions.filter(({ move }) => move?.kind === 'pass') },
  async play({ canvas }) {
    await expect(canvas.getByText('Aucune ne se joue à cette phase.')).toBeVisible();
  },
};
