import { expect, screen, userEvent, within } from 'storybook/test';
import type { MegawattBoard } from '../../../protocol/megawatt';
import { type Hands, tableStories } from '../../stories/tables';
import { megawatt } from '../game';
import { moments } from '../moments';
import type { MegawattViewProps } from '../view';
import MegawattTable from './MegawattTable';

const stories = tableStories(megawatt, MegawattTable);
export default { title: 'Megawatt/Table/MegawattTable', ...stories.meta, tags: ['full'] };

const plant = (price: number): RegExp => new RegExp(`^Centrale ${price},`);
const desk = ({ canvas }: Hands): HTMLElement =>
  canvas.getByRole('group', { name: 'Décision en cours' });

function withBoard(
  view: MegawattViewProps,
  change: (board: MegawattBoard) => Partial<MegawattBoard>,
): MegawattViewProps {
  const { board } = view.state;
  return { ...view, state: { ...view.state, board: board && { ...board, ...change(board) } } };
}

export const OpeningAnAuction = {
  ...stories.playing(moments.view('opening'), {
    phone: [plant(17), 'Mise : plus', /^Ouvrir à 18/],
    table: [plant(17), 'Mise : plus', plant(17)],
  }),
  tags: ['phase:AUCTION', '!full'],
};
export const Raising = stories.playing(moments.view('raise'), {
  phone: ['MAX', 'Mise : moins', /^Enchérir à 76/],
  table: ['MAX', 'Mise : moins', /^Enchérir à 76/],
});
export const LastBuyer = stories.playing(moments.view('last-buyer'), {
  phone: [plant(7), /^Ouvrir à 7/],
  table: [plant(7)],
});
export const Passing = stories.playing(moments.view('outbid'), {
  phone: ['Passer'],
  table: ['Passer'],
});
export const SittingOut = stories.playing(moments.view('opening-age-3'), {
  phone: ['Se retirer'],
  table: ['Se retirer'],
});

export const Scrapping = {
  ...stories.playing(moments.view('remove-plant'), {
    phone: [plant(21), 'Démanteler'],
    table: [plant(21)],
  }),
  tags: ['phase:REMOVE_PLANT'],
};

export const BuyingFuel = {
  ...stories.playing(moments.view('fuel'), {
    phone: ['Charbon : plus', 'Charbon : plus', 'Charbon : plus', 'Déchets : plus', /^Acheter/],
    async table(hands) {
      await hands.press('Charbon à 3', 'Pétrole à 2', 'Déchets : en prendre un');
      await expect(desk(hands)).toHaveTextContent('Total 12');
      await hands.press(/^Pétrole : en rendre un/);
      await expect(desk(hands)).toHaveTextContent('Total 10');
      await hands.press(/^Acheter/);
    },
  }),
  tags: ['phase:BUY_RESOURCES', '!full'],
};
export const FuelForEveryPlant = stories.showing(moments.view('fuel'), async (hands) => {
  await hands.press('De quoi tout allumer');
  await expect(desk(hands)).toHaveTextContent('De quoi alimenter 16 villes');
  await expect(hands.canvas.getByRole('button', { name: 'Uranium à 3' })).toHaveAttribute(
    'aria-description',
    'Aucune centrale n’en brûle',
  );
});

export const Building = {
  ...stories.playing(moments.view('house'), {
    phone: [/^Nice/, /^Construire/],
    table: [/^Nice, 23 Elektro/],
  }),
  tags: ['phase:BUY_HOUSE', '!full'],
};
export const PointingAtACity = stories.showing(moments.view('house'), async ({ canvas }) => {
  await userEvent.hover(canvas.getByRole('button', { name: /^Bordeaux, 43 Elektro/ }));
  await expect(canvas.getByText('Liaison depuis Montpellier')).toHaveTextContent('28');
  await expect(canvas.getByText('Il vous restera 4')).toBeVisible();
  await expect(canvas.getByRole('button', { name: /^Lyon/ })).toHaveAttribute(
    'aria-description',
    'Vous y êtes déjà',
  );
});
export const NoCityAffordable = stories.playing(moments.view('house-no-money'), {
  phone: ['Ne plus acheter de maisons'],
  table: ['Terminer'],
});

export const FiringPlants = {
  ...stories.playing(moments.view('consumption'), {
    async phone({ canvas, press }) {
      const choice = (name: string, run: RegExp): HTMLElement =>
        within(canvas.getByRole('group', { name })).getByRole('button', { name: run });
      await userEvent.click(choice('Centrale 20', /^À l’arrêt/));
      await userEvent.click(choice('Centrale 29', /Charbon/));
      await press(/^Produire 8/);
    },
    async table(hands) {
      await expect(desk(hands)).toHaveTextContent('Revenu 105');
      await hands.press(plant(20), 'Centrale 29 : 1 charbon');
      await expect(desk(hands)).toHaveTextContent('Revenu 90');
      await hands.press(/^Produire 8/);
    },
  }),
  tags: ['phase:CONSUMPTION'],
};

export const Waiting = stories.showing(moments.view('waiting'), async (hands) => {
  await expect(desk(hands)).toHaveTextContent('joueur4 mène à 23');
  await expect(document.querySelector('[data-piece=lit]')).toBeNull();
});
export const Spectator = stories.showing({ ...moments.view('fuel'), userId: 'spectator' });
export const Charts = stories.showing(moments.view('late-game'), async ({ press }) => {
  await press('Barèmes');
  await expect(await screen.findByRole('dialog', { name: 'Barèmes' })).toHaveTextContent('150');
});
export const GameOver = { ...stories.showing(moments.view('game-won')), tags: ['phase:GAME_OVER'] };

/** Written: two players, who hold four plants each, in the regions that the recording lacks. */
export const TwoPlayersInTheWest = stories.showing(
  withBoard({ ...moments.view('first-house'), userId: 'spectator' }, ({ players }) => ({
    regions: ['northWest', 'centre', 'southWest'],
    houses: {},
    players: players.slice(2).map((player, index) => ({
      ...player,
      plants: [21, 25, 27, 34].map((price) => price + index),
    })),
  })),
);

export const BeginnersWithHiddenMoney = stories.showing(
  moments.view('beginners'),
  async ({ canvas }) => {
    await expect(canvas.getAllByRole('img', { name: 'Argent caché' })).toHaveLength(2);
    await expect(canvas.getAllByRole('img', { name: /sur 7 villes$/ })).toHaveLength(3);
  },
);
