import type { Meta, StoryObj } from '@storybook/react-vite';
import { asks, inConfirmation } from '../../stories/questions';
import { moments } from '../moments';
import { about } from '../playing';
import { SevenWondersQuestion } from './SevenWondersQuestion';

const meta = {
  title: 'Seven Wonders/Confirmations/SevenWondersQuestion',
  component: SevenWondersQuestion,
  decorators: [inConfirmation],
} satisfies Meta<typeof SevenWondersQuestion>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Face: Story = {
  args: moments.question('faces'),
  play: asks('Jouer Alexandrie sur sa face A ?'),
};
export const KeepLeader: Story = {
  args: moments.question('draft'),
  play: asks('Garder Caligula ?'),
};
export const Recruit: Story = {
  args: moments.question('recruitment'),
  play: asks('Recruter Caligula en payant 2 pièces à la banque ?'),
};
export const BuildAndTrade: Story = {
  args: moments.question('last-card'),
  play: asks('Construire Muraille en payant 2 pièces à joueur2 (droite) et 1 pièce à la banque ?'),
};
export const BuildForFree: Story = {
  args: moments.question('chain'),
  play: asks('Construire Aqueduc gratuitement (chaînage avec Bains) ?'),
};
export const BuildFloor: Story = {
  args: moments.question('stage-two-ways', about('autel', 'stage')),
  play: asks('l’étage 2 de votre merveille avec Autel, en payant 2 pièces à joueur1 (droite) ?'),
};
export const Discard: Story = {
  args: moments.question('first-turn', about('presse', 'discard')),
  play: asks('Défausser Presse pour gagner 3 pièces ?'),
};
export const BuildFromDiscard: Story = {
  args: moments.question('discard-pile'),
  play: asks('Construire Bassin argileux gratuitement ?'),
};
export const Pass: Story = {
  args: moments.question('discard-pile', (action) => !action.card),
  play: asks('Passer, et renoncer à ce pouvoir ?'),
};
export const Bury: Story = {
  args: moments.question('burial'),
  play: asks('Enterrer Xénophon, et renoncer à son effet ?'),
};
export const TakeDebt: Story = {
  args: moments.question('loss', ({ debt }) => debt === 1),
  play: asks('Payer 1 pièce et prendre 1 dette ?'),
};
