import type { StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, within } from 'storybook/test';
import { PROJECTS } from '../../../catalogue/terraforming/cards';
import { frenchCardName } from '../../../catalogue/terraforming/phrases';
import { GameScreen } from '../../frame/GameScreen/GameScreen';
import { SCREEN_CALLBACKS } from '../../stories/screens';
import { tableStories } from '../../stories/tables';
import { terraforming } from '../game';
import { moments } from '../moments';
import type { TerraformingViewProps } from '../view';
import { waitingFor, withLongNames } from '../writtenMoments';
import TerraformingTable from './TerraformingTable';

const stories = tableStories(terraforming, TerraformingTable);
export default { title: 'Terraforming/Table/TerraformingTable', ...stories.meta, tags: ['full'] };

type Story = StoryObj<TerraformingViewProps>;
type Name = string | RegExp;

const playing = (moment: string, phone: Name[], table: Name[]): Story =>
  stories.playing(moments.view(moment), { phone, table });

/** A card on the table, and among the phone's small cards. */
const card = (id: string): RegExp => new RegExp(`^${frenchCardName(id)}\\. `);
const see = (id: string): string => `Voir ${frenchCardName(id)}`;

const picking = (moment: string, id: string, verb: Name): Story =>
  playing(moment, [see(id), verb], [card(id)]);
const ticking = (ids: string[]): Name[] => ids.flatMap((id) => [see(id), 'Choisir']);

export const PlayACard: Story = {
  ...playing(
    'turn',
    [/^Jouer une carte/, see('extractor-balloons'), /^Jouer/],
    [card('extractor-balloons')],
  ),
  tags: ['phase:MAIN', '!full'],
};
export const UseAnAction = playing(
  'turn',
  [/^Actions/, see('venusian-insects'), 'Activer'],
  [card('venusian-insects')],
);
export const StandardProject = playing(
  'turn-huge-hand',
  [/^Projets/, 'Jouer Cité'],
  ['Cité 25 M€'],
);
export const Award = playing('turn', [/^Obj\/Rec/, /^Ouvrir Banquier/], [/^Banquier/]);
export const PlantsInMySeat = playing('turn', [/^Planter/], [/^Plantes 15/]);
export const LastGreeneries = playing('last-greeneries', [/^Planter/], [/^Planter/]);
export const Pass = playing('turn-no-money', [/^Passer/], [/^(Passer|Finir le tour)/]);
export const Sell = playing(
  'turn',
  [/^Vendre/, ...ticking(['fish', 'bushes']), 'Vendre'],
  ['Vendre…', card('fish'), card('bushes'), 'Vendre pour 2 M€'],
);

export const Corporation: Story = {
  ...picking('corpo-choice', 'lakefront-resorts', 'Choisir'),
  tags: ['phase:CORPO_CHOICE'],
};
const PRELUDES = ['great-aquifer', 'mining-operations'];
export const Preludes: Story = {
  ...playing('prelude', [...ticking(PRELUDES), 'Garder'], [...PRELUDES.map(card), 'Garder']),
  tags: ['phase:PRELUDE'],
};
const BOUGHT = ['trees', 'large-convoy', 'power-grid'];
export const Purchase: Story = {
  ...playing(
    'end-draft',
    [...ticking(BOUGHT), 'Valider'],
    [...BOUGHT.map(card), 'Acheter 3 cartes'],
  ),
  tags: ['phase:END_DRAFT', '!full'],
};
export const Draft: Story = {
  ...picking('draft', 'ghg-factories', 'Choisir'),
  tags: ['phase:DRAFT'],
};

export const Payment: Story = {
  ...playing('payment', ['Acier : moins', 'Valider'], ['Acier : moins', 'Payer 2 M€ et 3 aciers']),
  tags: ['phase:COST_REDUCTION', '!full'],
};
export const Tile: Story = {
  ...playing('place-tile', ['E', '1', 'Valider'], ['E1']),
  tags: ['phase:ACTION_PLACE_TILE', '!full'],
};
export const LandClaim: Story = {
  ...playing('revendication-terrain', ['B', '1', 'Valider'], ['B1']),
  tags: ['phase:REVENDICATION_TERRAIN'],
};

export const ValleyTrust: Story = {
  ...picking('valley-trust', 'loan', 'Jouer'),
  tags: ['phase:VALLEY_TRUST'],
};
export const Predators: Story = {
  ...picking('predator', 'small-animals', 'Prendre'),
  tags: ['phase:PREDATOR'],
};
export const Ants: Story = {
  ...picking('fourmis', 'tardigrades', 'Prendre'),
  tags: ['phase:FOURMIS'],
};
export const FavouriteProject: Story = {
  ...playing('pdg', ['Ajouter'], [card('jet-stream-microscrappers')]),
  tags: ['phase:PDG'],
};
export const PayAFloater: Story = {
  ...playing('remove-flotteur', ['Retirer'], [card('forced-precipitation')]),
  tags: ['phase:REMOVE_FLOTTEUR'],
};
export const NitrogenFromTitan: Story = {
  ...playing('azote-titan', ['Ajouter'], [card('titan-shuttles')]),
  tags: ['phase:AZOTE_TITAN'],
};
export const AddToACard: Story = {
  ...picking('add-resource-to-another-card', 'floating-habs', 'Ajouter'),
  tags: ['phase:ADD_RESOURCE_TO_ANOTHER_CARD'],
};
export const CopyAProduction: Story = {
  ...picking('main-doeuvre-robotique', 'rad-chem-factory', 'Copier'),
  tags: ['phase:MAIN_DOEUVRE_ROBOTIQUE'],
};
export const Discard: Story = {
  ...picking('discard', 'venusian-insects', 'Défausser'),
  tags: ['phase:DISCARD'],
};
export const CardSeen: Story = {
  ...playing('consult-deck', ['Défausser'], ['Défausser']),
  tags: ['phase:CONSULT_DECK'],
};
export const KeepACardSeen: Story = {
  ...playing('select-from-deck', [...ticking(['heather']), 'Garder'], [card('heather')]),
  tags: ['phase:SELECT_FROM_DECK'],
};

const LESS = ['Quantité : moins', 'Échanger'];
export const SellEnergy: Story = {
  ...playing('infrastructure-electrique', LESS, LESS),
  tags: ['phase:INFRASTRUCTURE_ELECTRIQUE'],
};
export const Insulation: Story = { ...playing('isolation', LESS, LESS), tags: ['phase:ISOLATION'] };
export const TitanShuttles: Story = {
  ...playing('navette-titan', [/^Ajouter/], [/^Ajouter/]),
  tags: ['phase:NAVETTE_TITAN'],
};
export const Bacteria: Story = {
  ...playing('bacteries-sulfo-oxydantes', LESS, LESS),
  tags: ['phase:BACTERIES_SULFO_OXYDANTES'],
};
export const Effect: Story = {
  ...playing('choice', [/^Payez 3 microbes/], [/^Payez 3 microbes/]),
  tags: ['phase:CHOICE'],
};
export const RepeatAnAction: Story = {
  ...playing('choice-viron', [/^Regardez 1 carte/], [card('inventors-guild')]),
  tags: ['phase:CHOICE_VIRON'],
};

export const AttackAStock: Story = {
  ...stories.playing(moments.view('reduce-any'), {
    phone: [/^joueur1/, 'Valider'],
    table: ({ canvas }) =>
      userEvent.click(
        within(canvas.getByRole('group', { name: 'joueur1' })).getByRole('button', {
          name: /^Plantes/,
        }),
      ),
  }),
  tags: ['phase:REDUCE_ANY'],
};
export const AttackForLess = playing(
  'reduce-any',
  [/^joueur1/, 'Quantité : moins', 'Valider'],
  [/^joueur1/, 'Non', 'Quantité : moins', 'Valider'],
);
export const AttackAProduction = playing(
  'reduce-production',
  [/^joueur3/, 'Valider'],
  [/^joueur3/],
);

const turn = moments.view('turn');
const withState = (change: Partial<typeof turn.state>): TerraformingViewProps => ({
  ...turn,
  state: { ...turn.state, ...change },
});

/** No recorded moment offers a milestone. */
const claiming = withState({
  actions: {
    [turn.userId]: [
      { class: 'model.actions.main.ActionObjectif', objectives: 'AERONAUTE', cost: 8, ok: true },
    ],
  },
});
export const Milestone = stories.playing(claiming, {
  phone: [/^Obj\/Rec/, /^Jouer Aéronaute/],
  table: [/^Aéronaute/],
});
export const Heat = playing('late-game', [/^Chauffer/], [/^Chauffer/]);

export const ACellIsExplained = stories.showing(moments.view('place-tile'), async ({ canvas }) => {
  await userEvent.hover(canvas.getByRole('button', { name: 'E1' }));
  await expect(await screen.findByRole('tooltip')).toHaveTextContent('+2 plantes');
});
export const PlayedCards = stories.showing(turn, async ({ press }) => {
  await press(/^Cartes jouées par joueur4/);
  await expect(await screen.findByRole('dialog')).toHaveTextContent('Cheung Shing MARS');
});
export const ADraftInAReplay: Story = {
  ...stories.showing(moments.view('draft'), async ({ canvas }) => {
    const cards = within(canvas.getByRole('region', { name: 'Votre décision' }));
    for (const id of ['research-outpost', 'lightning-harvest'])
      await expect(cards.getByRole('img', { name: card(id) })).toBeVisible();
    await expect(cards.queryByRole('button')).toBeNull();
  }),
  render: (view) => (
    <GameScreen
      {...view}
      {...SCREEN_CALLBACKS}
      game={{ ...terraforming, Table: TerraformingTable }}
      played={moments.panel('draft').actions[0]}
      readOnly
    />
  ),
};
export const Waiting = stories.showing(waitingFor('turn-huge-hand'));
export const LongNames = stories.showing(withLongNames('late-game'));
export const TwentyFourCards = stories.showing(
  withState({
    actions: {},
    awaited: ['seat-2'],
    hands: { [turn.userId]: PROJECTS.slice(40, 64).map(({ id, cost }) => ({ value: id, cost })) },
  }),
);
export const Spectator = stories.showing({
  ...withState({ actions: {}, hands: {} }),
  userId: 'onlooker',
});
export const GameOver: Story = {
  ...stories.showing(moments.view('game-over')),
  tags: ['phase:GAME_OVER'],
};

export const WorldGovernment: Story = {
  ...playing('government', [/^Oxygène/], [/^Oxygène/]),
  tags: ['phase:WORLD_GOVERNMENT'],
};
export const BeginnerCorporation = picking('beginner', 'beginner', 'Choisir');
export const HellasPole = stories.showing(moments.view('hellas-pole'), async ({ canvas }) => {
  await userEvent.hover(canvas.getByRole('button', { name: 'I2' }));
  await expect(await screen.findByRole('tooltip')).toHaveTextContent('Coûte 6 M€');
});
export const ElysiumWithoutVenus = stories.showing(
  moments.view('elysium-turn'),
  async ({ canvas }) => {
    await expect(canvas.getByText('Généraliste')).toBeVisible();
    for (const name of ['Vénus', 'Purification', 'Aéronaute', 'Maire'])
      await expect(canvas.queryByText(name)).toBeNull();
  },
);
export const Solo = stories.showing(moments.view('solo-turn'), async ({ canvas }) => {
  await expect(canvas.getByRole('region', { name: 'Défi solo' })).toHaveTextContent(
    'génération 12',
  );
});
