import type { Meta, StoryObj } from '@storybook/react-vite';
import { kindOf } from '../../../protocol/action';
import { asks, inConfirmation } from '../../stories/questions';
import { moments, withNetworkOf } from '../moments';
import { MegawattQuestion } from './MegawattQuestion';

const meta = {
  title: 'Megawatt/Confirmations/MegawattQuestion',
  component: MegawattQuestion,
  decorators: [inConfirmation],
} satisfies Meta<typeof MegawattQuestion>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OpenAuction: Story = {
  args: moments.question('opening'),
  play: asks('Ouvrir l’enchère sur la centrale 6 à 6 Elektro ?'),
};
export const Raise: Story = {
  args: moments.question('raise'),
  play: asks('Enchérir sur la centrale 23 à 24 Elektro ?'),
};
export const Pass: Story = {
  args: moments.question('raise', (action) => kindOf(action) === 'ActionAuctionPass'),
  play: asks('Passer, et laisser la centrale 23 aux autres ?'),
};
export const Fold: Story = {
  args: moments.question('opening', (action) => kindOf(action) === 'ActionAuctionFold'),
  play: asks('n’acheter aucune centrale ce tour-ci'),
};
export const BuyFuel: Story = {
  args: moments.question('first-fuel', ({ nbCoal, nbOil }) => nbCoal === 2 && nbOil === 1),
  play: asks('Acheter 2 charbons et 1 pétrole pour 6 Elektro ?'),
};
export const NoFuelForEmptyPlants: Story = {
  args: moments.question('fuel', (action) => action.price === 0),
  play: asks('Vos centrales 21, 31 et 30 n’ont pas de quoi tourner'),
};
export const Build: Story = {
  args: moments.question('first-house'),
  play: asks(/Construire à .+ pour 10 Elektro \?/),
};
export const BuildTheLastCity: Story = {
  args: withNetworkOf(moments.question('house'), 16),
  play: asks(/Votre 17e ville met fin à la partie.*9 pour vous, 7 pour votre meilleur rival/),
};
export const StopInTheLastRound: Story = {
  args: withNetworkOf(moments.question('house-no-money'), 17, 'seat-2'),
  play: asks('Dernier tour : la partie finit après ces constructions.'),
};
export const LastBuyer: Story = {
  args: moments.question('last-buyer'),
  play: asks('Personne ne peut surenchérir : vous l’achetez aussitôt.'),
};
export const StopBuilding: Story = {
  args: moments.question('house-no-money'),
  play: asks('Ne plus acheter de maisons ce tour-ci ?'),
};
export const Produce: Story = {
  args: moments.question('consumption-no-fuel'),
  play: asks(/Produire 4 d'énergie en brûlant 1 uranium \?.*4 villes et gagnez 54 Elektro/),
};
export const Scrap: Story = {
  args: moments.question('remove-plant'),
  play: asks('Démanteler la centrale 11 ?'),
};
export const TooLittleFuelToBurn: Story = {
  tags: ['full'],
  args: moments.question('first-fuel', ({ nbCoal, nbOil }) => nbCoal === 1 && nbOil === 0),
  play: asks('Aucune centrale ne pourra brûler 1 charbon ce tour-ci'),
};
export const CitiesLeftDark: Story = {
  tags: ['full'],
  args: moments.question(
    'consumption-no-fuel',
    ({ powerPlantId }) => Array.isArray(powerPlantId) && powerPlantId.length === 0,
  ),
  play: asks('Vous pourriez alimenter 4 villes, et gagner 54 Elektro.'),
};
