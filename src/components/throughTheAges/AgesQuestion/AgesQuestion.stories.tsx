import type { Meta, StoryObj } from '@storybook/react-vite';
import type { MoveKind } from '../../../catalogue/throughTheAges/moves';
import { asks, inConfirmation } from '../../stories/questions';
import { moments, withBoard } from '../moments';
import { militaryHand } from '../view';
import { AgesQuestion } from './AgesQuestion';

const meta = {
  title: 'Through the Ages/Confirmations/AgesQuestion',
  component: AgesQuestion,
  decorators: [inConfirmation],
} satisfies Meta<typeof AgesQuestion>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Build: Story = {
  args: moments.question('first-turn'),
  play: asks(/Construire une mine \?.*2 ressources/),
};

const about = (moment: string, kind: MoveKind): Story['args'] =>
  moments.question(moment, ({ move, ok }) => move?.kind === kind && ok !== false);

export const Take: Story = {
  tags: ['full'],
  args: about('early-actions', 'take'),
  play: asks(/Croissance urbaine A, pour 1 action civile \?Actions civiles 4 → 3/),
};

export const Revolt: Story = {
  tags: ['full'],
  args: about('government', 'revolt'),
  play: asks(/pour 4 actions civiles et 2 de science.*Actions civiles 4 → 0/),
};

export const BringsAnUprising: Story = {
  tags: ['full'],
  args: about('enlist', 'enlist'),
  play: asks(/Soulèvement en fin de tour.*Soulèvement 0 → 1/),
};

export const EndTurn: Story = {
  tags: ['full'],
  args: about('early-actions', 'endTurn'),
  play: asks(/Il vous reste 4 actions civiles\..*Science.*piochent 2 cartes/),
};

export const EndTurnInPeril: Story = {
  tags: ['full'],
  args: about('late-actions', 'endTurn'),
  play: asks(
    /il manquera 1 de nourriture, soit 4 de culture.*Corruption : 2.*8 actions civiles et 1 action militaire.*défausser 2 cartes.*piochent 3/,
  ),
};

export const EndTurnWithNoDeck: Story = {
  tags: ['full'],
  args: about('uprising', 'endTurn'),
  play: asks(/rien ne sera produit.*7 actions civiles et 2 actions militaires/),
};

const ending = moments.question('early-actions', ({ move }) => move?.kind === 'endTurn');
const war = { card: 'war-over-culture', by: 'seat-4', on: ending.userId, strength: 9, against: 2 };

/** Written: a stronger rival has declared a war. */
export const EndTurnAtWar: Story = {
  tags: ['full'],
  args: withBoard(ending, { wars: [war] }),
  play: asks(/Guerre culturelle contre joueur4 : vous êtes battu pour l’instant, 2 à 9/),
};

export const Prepare: Story = {
  tags: ['full'],
  args: about('politics', 'prepare'),
  play: asks(/Un autre événement est révélé maintenant/),
};

export const Attack: Story = {
  tags: ['full'],
  args: about('at-war', 'attack'),
  play: asks(/contre joueur4, pour 2 actions militaires \?Votre force : 13 contre/),
};

export const Bid: Story = {
  tags: ['full'],
  args: about('bid', 'bid'),
  play: asks(/Miser 2 \?En cas de victoire, vous sacrifiez au moins/),
};

export const Resign: Story = {
  tags: ['full'],
  args: about('politics', 'resign'),
  play: asks(/quitte la partie pour de bon/),
};

const discard = moments.question('discard');
const cardIds = militaryHand(discard.state).slice(0, 5);

export const Discard: Story = {
  tags: ['full'],
  args: { ...discard, action: { ...discard.action, cardIds } },
  play: asks(/Défausser 5 cartes militaires \?Bonus militaire II ×2, Guerre froide/),
};
