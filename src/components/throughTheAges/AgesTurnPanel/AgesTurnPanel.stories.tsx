import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { worded } from '../../../catalogue/language/phrasebook';
import { phrasebook, say } from '../../../catalogue/throughTheAges/phrases';
import { moments, offerNamed } from '../moments';
import { AgesTurnPanel } from './AgesTurnPanel';

const meta = {
  title: 'Through the Ages/Panels/AgesTurnPanel',
  component: AgesTurnPanel,
  tags: ['full', 'phase:ACTIONS'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof AgesTurnPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstCards: Story = {
  args: moments.panel('first-cards'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Civilisation' }));
    await expect(canvas.getByText('Rien à bâtir à ce tour.')).toBeVisible();
  },
};

export const Row: Story = {
  args: moments.panel('early-actions'),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getAllByText('Va partir')).toHaveLength(1);
    await expect(canvas.getByRole('button', { name: /^Prendre Jardins/ })).toBeDisabled();
    await expect(canvas.getByText(/^Achevez d’abord Bibliothèque/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Prendre Fer 3 actions civiles' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[9]);
    await userEvent.click(canvas.getByRole('button', { name: 'Finir le tour' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(offerNamed(args, 'Finir le tour'));
  },
};

export const Works: Story = {
  args: moments.panel('government'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: /^Civilisation/ }));
    await expect(canvas.getByRole('button', { name: /Imprimerie\) Votre gouv/ })).toBeDisabled();
    await userEvent.click(
      canvas.getByRole('button', {
        name: /^Construire une mine \(Fer\) Ressources par tour \+2 .*−1 1 action civile et 5 ressources$/,
      }),
    );
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerNamed(args, 'Construire une mine (Fer)'),
    );
  },
};

export const PowerThatBringsAnUprising: Story = {
  args: moments.panel('enlist'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: /^Civilisation/ }));
    await userEvent.click(canvas.getByRole('button', { name: /avec Frédéric.*Soulèvement/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerNamed(args, 'Augmenter la population et recruter'),
    );
  },
};

export const Hand: Story = {
  args: moments.panel('government'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Main 3' }));
    await userEvent.click(canvas.getByRole('button', { name: /^Révolution/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(offerNamed(args, 'Révolution'));
  },
};

const busy = moments.panel('actions');

export const BackAtWorkAfterRecruiting: Story = {
  args: busy,
  async play({ canvas }) {
    await expect(canvas.getByRole('tab', { selected: true })).toHaveTextContent('Civilisation');
  },
};

const unknown = { name: 'Oracle', offerId: 'oracle' };

/** Written: one more action, which has no move. */
export const EveryOfferHasAControl: Story = {
  args: { ...busy, actions: [...busy.actions, unknown] },
  async play({ args, canvas, canvasElement, userEvent }) {
    const controls = new Set<string | undefined>();
    for (const tab of canvas.getAllByRole('tab')) {
      await userEvent.click(tab);
      for (const control of canvasElement.querySelectorAll<HTMLElement>('[data-control]'))
        controls.add(control.dataset.control);
    }
    await expect(args.actions.filter(({ offerId }) => !controls.has(offerId))).toEqual([]);
  },
};

export const WithoutABoard: Story = {
  args: { ...busy, state: { ...busy.state, board: undefined } },
  async play({ args, canvas }) {
    await expect(canvas.getAllByRole('button')).toHaveLength(args.actions.length);
  },
};

const turn = moments.panel('early-actions');
const { reason, phrases } = worded(phrasebook, {
  reason: say('reason.short', { goods: { civilActions: 1 } }),
});

/** Written: every action is spent. */
export const OnlyTheEndIsLeft: Story = {
  args: {
    ...turn,
    actions: turn.actions.map((action) =>
      action.move?.kind === 'endTurn'
        ? action
        : { ...action, ok: false, reason, phrases: { ...action.phrases, ...phrases } },
    ),
  },
  async play({ canvas }) {
    for (const take of canvas.getAllByRole('button', { name: /^Prendre / }))
      await expect(take).toBeDisabled();
    await expect(canvas.getByRole('button', { name: 'Finir le tour' })).toBeEnabled();
  },
};
