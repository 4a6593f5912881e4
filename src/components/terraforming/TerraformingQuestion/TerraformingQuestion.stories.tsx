import type { Meta, StoryObj } from '@storybook/react-vite';
import { isAllowed, kindOf } from '../../../protocol/action';
import { asks, inConfirmation } from '../../stories/questions';
import { moments } from '../moments';
import { idsIn } from '../view';
import { purchaseWithPreludes } from '../writtenMoments';
import { TerraformingQuestion } from './TerraformingQuestion';

const meta = {
  title: 'Terraforming/Confirmations/TerraformingQuestion',
  component: TerraformingQuestion,
  decorators: [inConfirmation],
} satisfies Meta<typeof TerraformingQuestion>;
export default meta;
type Story = StoryObj<typeof meta>;

const ofTurn = (kind: string): Story['args'] =>
  moments.question('turn', (action) => isAllowed(action) && kindOf(action) === kind);
const opening = moments.question('end-draft');

export const PlayCard: Story = {
  args: ofTurn('ActionCard'),
  play: asks(/Jouer Ballons extracteurs pour \d+ M€/),
};
export const Activate: Story = {
  args: ofTurn('ActionActivateCard'),
  play: asks('Activer Stratopolis ? Ajoutez 2 flotteurs'),
};
export const Plant: Story = {
  args: ofTurn('ActionPlanter'),
  play: asks('Planter une forêt pour 8 plantes ?'),
};
export const Project: Story = {
  args: ofTurn('ActionStandardProject'),
  play: asks('Lancer le projet Centrale pour 11 M€ ?'),
};
export const Award: Story = {
  args: ofTurn('ActionRecompense'),
  play: asks(/Ouvrir la récompense Propriétaire pour \d+ M€/),
};
export const Pass: Story = {
  args: ofTurn('ActionPass'),
  play: asks('Passer jusqu’à la fin de la génération ?'),
};
export const KeepNoCard: Story = {
  args: opening,
  play: asks('Vous êtes sûr de ne garder aucune carte ?'),
};
export const KeepCards: Story = {
  args: {
    ...opening,
    action: {
      ...opening.action,
      keptCardIds: idsIn(opening.state.drafted?.[opening.userId]).slice(0, 2),
    },
  },
  play: asks('Vous êtes sûr de garder 2 carte(s) ? 6 M€'),
};
export const KeepCardsAndLosePreludes: Story = {
  args: {
    ...purchaseWithPreludes,
    action: { ...opening.action, keptCardIds: idsIn(opening.state.drafted?.[opening.userId]) },
  },
  play: asks('Sans carte jouable, Experts en écologie risque d’être défaussé pour 15 M€.'),
};
export const Pay: Story = {
  args: moments.question('payment', (action) => action.steel === 3),
  play: asks('Jouer Université de Mars pour 2 M€ et 3 aciers ?'),
};
export const PlaceTile: Story = {
  args: moments.question('place-tile'),
  play: asks('Placer une cité en C0 ?'),
};
export const Attack: Story = {
  args: moments.question('reduce-production'),
  play: asks('Retirer 1 plante de production à joueur2 ?'),
};
export const Exchange: Story = {
  args: moments.question('bacteries-sulfo-oxydantes', (action) => action.microbes === 3),
  play: asks('Échanger 3 microbes contre 9 M€ ?'),
};
export const Govern: Story = {
  args: moments.question('government', ({ parameter }) => parameter === 'oxygen'),
  tags: ['full'],
  play: asks('Oxygène : monter d’un cran, sans NT ni bonus ?'),
};
export const BuildOnThePole: Story = {
  args: moments.question(
    'hellas-pole',
    ({ rowNumber, columnNumber }) => rowNumber === 'I' && columnNumber === '2',
  ),
  tags: ['full'],
  play: asks('en I2 ? Coûte 6 M€, un océan à placer.'),
};
export const PassWithPlantsLeft: Story = {
  tags: ['full'],
  args: moments.question('last-greeneries', (action) => kindOf(action) === 'ActionPass'),
  play: asks('Vous avez de quoi planter une forêt, et c’est la dernière occasion.'),
};
