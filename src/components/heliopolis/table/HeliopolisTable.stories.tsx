import type { Meta } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { type Hands, tableStories } from '../../stories/tables';
import { heliopolis } from '../game';
import { moments } from '../moments';
import type { HeliopolisViewProps } from '../view';
import HeliopolisTable from './HeliopolisTable';

const stories = tableStories(heliopolis, HeliopolisTable);
const { playing, showing } = stories;
const { view } = moments;

export default {
  ...stories.meta,
  title: 'Heliopolis/Table/HeliopolisTable',
  tags: ['full'],
} satisfies Meta<HeliopolisViewProps>;

const times = (count: number, name: string): string[] => Array<string>(count).fill(name);
const LOT = [...times(5, 'bois : plus'), ...times(5, 'papyrus : plus'), /^Vendre/];

export const Moving = {
  ...playing(view('main'), { phone: [/^Choisir : 3 cases/], table: [/^Case 30 /] }),
  tags: ['phase:MAIN_STATE', '!full'],
};

export const PlayingACard = playing(view('main'), {
  phone: ['Jouer Procession'],
  table: [/^Procession/],
});

export const PayingToReplay = playing(view('card-played'), {
  phone: [/Rejouer après/],
  table: [/^Rejouer après/],
});

export const Riding = {
  ...playing(view('horse'), { phone: [/^Choisir : 5 cases/], table: [/^Case 12 /] }),
  tags: ['phase:HORSE_BACK_RIDING_STATE'],
};

export const Teleporting = {
  ...playing(view('teleport'), { phone: [/^Choisir : 4 cases/], table: [/^Case 26 /] }),
  tags: ['phase:TELEPORT_STATE'],
};

export const Praying = {
  ...playing(view('faith'), { phone: [/Gagner 2 foi/], table: [/^Gagner 2 foi/] }),
  tags: ['phase:FAITH_STATE'],
};

export const Producing = {
  ...playing(view('production'), { phone: [/Produire 5 bois/], table: ['Produire 5 bois'] }),
  tags: ['phase:PRODUCTION_STATE'],
};

export const Stealing = {
  ...playing(view('theft'), { phone: [/3 bois à joueur2/], table: [/^Voler 3 bois à joueur2/] }),
  tags: ['phase:THEFT_STATE'],
};

export const BuyingARuby = {
  ...playing(view('ruby'), { phone: [/Acheter un rubis/], table: [/^Acheter un rubis/] }),
  tags: ['phase:RUBY_STATE'],
};

export const Passing = playing(view('ruby'), { phone: ['Passer'], table: ['Passer'] });

export const Building = {
  ...playing(view('construction'), {
    phone: ['Choisir Archives', 'Construire'],
    table: [/^Archives/],
  }),
  tags: ['phase:CONSTRUCTION_STATE'],
};

export const PlacingABarrack = {
  ...playing(view('barrack'), {
    phone: ['Droite', 'Case 13 Temple', 'Construire'],
    table: [/^Case 13 /],
  }),
  tags: ['phase:BARRACK_STATE'],
};

export const Buying = {
  ...playing(view('market'), {
    phone: [/pour 1 or$/, /pour 3 or$/, /^Confirmer/],
    table: [/^Coursier/, /^Scribe/, /^Acheter 2 cartes/],
  }),
  tags: ['phase:MARKET_STATE', '!full'],
};

export const LiftingTheLimit = playing(view('market'), {
  phone: [/pour 0 or$/, /pour 1 or$/, /pour 2 or$/, /^Sans limite/],
  table: [/^Passage/, /^Coursier/, /^Caravane/, /^Sans limite/],
});

export const SellingALot = playing(view('market'), {
  async phone({ canvas, press }: Hands) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Vendre' }));
    await press(...LOT);
  },
  table: LOT,
});

export const Picking = {
  ...playing(view('pick'), { phone: ['Prendre Jardins'], table: [/^Jardins/] }),
  tags: ['phase:PICK_FROM_RIVER'],
};

export const Sacrificing = {
  ...playing(view('sacrifice'), {
    phone: ['Offrir Carrière', 'Offrir Char', 'Offrir Mine', 'Sacrifier'],
    table: [/^Carrière/, /^Char/, /^Mine/, 'Sacrifier'],
  }),
  tags: ['phase:SACRIFICE_STATE'],
};

export const ChoosingAFavour = {
  ...playing(view('sacrifice-gains'), { phone: [/Bastet/], table: [/^Bastet/] }),
  tags: ['phase:CHOOSE_SACRIFICE_GAINS_STATE'],
};

export const AtTheStart = {
  ...playing(view('start'), { phone: [/Gagner 20 or/], table: ['Gagner 20 or'] }),
  tags: ['phase:START_STATE'],
};

export const PointingAtAMove = showing(view('main'), async ({ canvas }: Hands) => {
  await userEvent.hover(canvas.getByRole('button', { name: /^Case 31 / }));
  await expect(await screen.findByRole('tooltip')).toHaveTextContent(
    /Dans votre main : Nécropole\..*Ensuite : Sacrifice, Marché ou Rejouer\./,
  );
});

export const SixPlayers = showing(view('six-players'));
export const Waiting = showing(view('waiting'));
export const Watching = showing({ ...view('late-game'), userId: '' });
export const GameOver = { ...showing(view('game-over')), tags: ['phase:GAME_OVER', '!full'] };
