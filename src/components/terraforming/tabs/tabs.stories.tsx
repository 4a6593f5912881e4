import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Consult } from '../../frame/Consult/Consult';
import { moments } from '../moments';
import { CATALOGUE } from '../text';
import { waitingFor } from '../writtenMoments';
import { HandTab } from './HandTab';
import { CorporationsTab, DraftTab, GoalsTab, PreludesTab } from './tabs';

const meta = {
  title: 'Terraforming/Tabs/Consult',
  component: HandTab,
  args: moments.view('turn'),
} satisfies Meta<typeof HandTab>;
export default meta;
type Story = StoryObj<typeof meta>;

/** The hand fills the room that the consult view gives it. */
const inConsult: Story = {
  parameters: { stage: 'panel' },
  render: (view) => (
    <Consult
      {...view}
      catalogue={CATALOGUE}
      tabs={[{ id: 'hand', label: 'MAIN', View: HandTab }]}
    />
  ),
};

export const Hand: Story = inConsult;
export const HandWhileWaiting: Story = {
  ...inConsult,
  args: waitingFor('turn'),
  async play({ canvas, userEvent }) {
    const hand = canvas.getByRole('group', { name: 'Votre main' });
    await expect(canvas.getByText('5 jouables')).toBeVisible();
    await expect(hand).toHaveTextContent('Condition : O₂ max. 9 % 15 M€ au lieu de 16 M€');
    const sortedBy = async (order: string): Promise<string> => {
      await userEvent.selectOptions(canvas.getByRole('combobox', { name: /^Trier/ }), order);
      const cards = canvas.getAllByRole('button', { name: /^Voir/ });
      return cards.map((card) => card.getAttribute('aria-label')?.split(' ')[1]).join(' ');
    };
    await expect(await sortedBy('Nom')).toBe('Aciérie Ballons Buissons Cité Contrat Gaz Poissons');
    await expect(await sortedBy('Prix')).toBe('Gaz Contrat Poissons Buissons Aciérie Cité Ballons');
    await expect(await sortedBy('Couleur')).toBe(
      'Contrat Buissons Cité Poissons Aciérie Ballons Gaz',
    );
    await expect(await sortedBy('Jouables')).toBe(
      'Gaz Contrat Buissons Aciérie Ballons Poissons Cité',
    );
    await expect(hand).toHaveTextContent('Jouable à votre tour 6 M€ au lieu de 7 M€');
  },
};
export const Corporations: Story = { args: moments.view('corpo-choice'), render: CorporationsTab };
export const Draft: Story = { args: moments.view('end-draft'), render: DraftTab };
export const Goals: Story = {
  args: moments.view('late-game'),
  render: GoalsTab,
  async play({ canvasElement }) {
    for (const text of [
      'Maire PRIS 5 PV acquis par joueur3',
      'Terraformeur OUVERT ne peut plus être pris',
      'Banquier DISPO à financer',
      'Vénuphile OUVERT déjà financée par joueur1',
      'En tête : joueur1',
    ])
      await expect(canvasElement).toHaveTextContent(text);
  },
};
export const GoalsAtTheEnd: Story = {
  args: moments.view('game-over'),
  render: GoalsTab,
  async play({ canvas }) {
    await expect(canvas.getByText('Thermaliste').closest('li')).toHaveTextContent(
      /financée par joueur3.*Gagnée par joueur2 \(5 PV\), devant joueur4 \(2 PV\)/,
    );
  },
};
export const Preludes: Story = { render: PreludesTab };

const showingGoals = (moment: string, text: string | RegExp): Story => ({
  args: moments.view(moment),
  render: (view) => <GoalsTab {...view} />,
  async play({ canvas }) {
    await expect(canvas.getByText(text)).toBeVisible();
    await expect(canvas.queryByText('Maire')).toBeNull();
  },
});
export const GoalsOfHellas: Story = {
  ...showingGoals('hellas-turn', '3 tuiles en lignes H et I'),
  tags: ['full'],
};
export const GoalsOfElysium: Story = {
  ...showingGoals('elysium-turn', 'Bienfaiteur'),
  tags: ['full'],
};
export const SoloGoal: Story = {
  ...showingGoals('solo-turn', /^Tous les paramètres/),
  tags: ['full'],
};

const recorded = moments.view('turn');

/** Written. */
export const EmptyHand: Story = {
  tags: ['full'],
  args: { ...recorded, state: { ...recorded.state, hands: {}, actions: {} } },
  async play({ canvas }) {
    await expect(await canvas.findByText(/carte en main/)).toBeVisible();
  },
};
