import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { at } from '../../../catalogue/lists';
import { cardIn, readMove } from '../../../catalogue/terraforming/moves';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { valleyTrustWithoutCards } from '../writtenMoments';
import { PickCardPanel } from './PickCardPanel';

const meta = {
  title: 'Terraforming/Panels/PickCardPanel',
  component: PickCardPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PickCardPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

/** Goes to the last card, one's own in an attack, and checks that the main button reports its offer. */
const picks =
  (verb: string): Story['play'] =>
  async ({ args, canvas, userEvent }) => {
    const offers = args.actions.filter((action) => cardIn(readMove(args.state.state, action)));
    const last = offers.find(({ victimId }) => victimId === args.userId) ?? offers.at(-1);
    if (offers.length > 1)
      await userEvent.click(
        at(canvas.getAllByRole('button', { name: /^Voir/ }), offers.length - 1),
      );
    await userEvent.click(canvas.getByRole('button', { name: verb }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(last);
  };

export const Draft: Story = {
  args: moments.panel('draft'),
  tags: ['phase:DRAFT'],
  play: picks('Choisir'),
};
export const CorpoChoice: Story = {
  args: moments.panel('corpo-choice'),
  tags: ['phase:CORPO_CHOICE'],
  play: picks('Choisir'),
};
export const ValleyTrust: Story = {
  args: moments.panel('valley-trust'),
  tags: ['phase:VALLEY_TRUST'],
  play: picks('Jouer'),
};
export const Predator: Story = {
  args: moments.panel('predator'),
  tags: ['phase:PREDATOR'],
  play: picks('Prendre'),
};
/** Seen by the player whose own animals are offered first. */
export const PredatorAgainstOneself: Story = {
  args: { ...moments.panel('predator'), userId: 'seat-2' },
  async play({ canvas, canvasElement, userEvent }) {
    await expect(canvasElement).toHaveTextContent('Chez joueur3');
    await userEvent.click(at(canvas.getAllByRole('button', { name: /^Voir/ }), 2));
    await expect(canvasElement).toHaveTextContent('Chez vous');
    await expect(canvas.getByRole('status')).toHaveTextContent('Vous vous visez vous-même.');
  },
};
export const UnplayablePrelude: Story = {
  args: valleyTrustWithoutCards,
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('status')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Voir Experts en écologie' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('sera défaussé pour 15 M€');
  },
};
export const Fourmis: Story = {
  args: moments.panel('fourmis'),
  tags: ['phase:FOURMIS'],
  play: picks('Prendre'),
};
export const Pdg: Story = {
  args: moments.panel('pdg'),
  tags: ['phase:PDG'],
  play: picks('Ajouter'),
};
export const RemoveFlotteur: Story = {
  args: moments.panel('remove-flotteur'),
  tags: ['phase:REMOVE_FLOTTEUR'],
  play: picks('Retirer'),
};
export const AzoteTitan: Story = {
  args: moments.panel('azote-titan'),
  tags: ['phase:AZOTE_TITAN'],
  play: picks('Ajouter'),
};
export const AddResourceToAnotherCard: Story = {
  args: moments.panel('add-resource-to-another-card'),
  tags: ['phase:ADD_RESOURCE_TO_ANOTHER_CARD'],
  play: picks('Ajouter'),
};
export const MainDoeuvreRobotique: Story = {
  args: moments.panel('main-doeuvre-robotique'),
  tags: ['phase:MAIN_DOEUVRE_ROBOTIQUE'],
  play: picks('Copier'),
};

export const Discard: Story = {
  args: moments.panel('discard'),
  tags: ['phase:DISCARD'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Défausser' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
    await userEvent.click(canvas.getByRole('button', { name: 'Aucune' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.cardId === undefined),
    );
  },
};

export const CorporationWithoutPreludes: Story = {
  args: moments.panel('no-prelude'),
  tags: ['full'],
  async play({ canvas }) {
    await expect(canvas.getByText('Vos cartes sont dans CONSULTER')).toBeVisible();
  },
};

export const BeginnerCorporation: Story = {
  args: moments.panel('beginner'),
  tags: ['full'],
  play: picks('Choisir'),
};
