import { expect, screen, userEvent, within } from 'storybook/test';
import { at } from '../../../catalogue/lists';
import { type Hands, tableStories } from '../../stories/tables';
import { sevenWonders } from '../game';
import { moments } from '../moments';
import SevenWondersTable from './SevenWondersTable';

const stories = tableStories(sevenWonders, SevenWondersTable);
export default { title: 'Seven Wonders/Table/SevenWondersTable', ...stories.meta, tags: ['full'] };

const next = (times: number): string[] => Array<string>(times).fill('Suivant');

async function pickWay({ canvas }: Hands, group: string, index: number): Promise<void> {
  const ways = within(canvas.getByRole('group', { name: group })).getAllByRole('button');
  await userEvent.click(at(ways, index));
}

export const Faces = {
  ...stories.playing(moments.view('faces'), { phone: [/^Face B/, 'Select'], table: [/^Face B/] }),
  tags: ['phase:WONDER_FACE_CHOICE', '!full'],
};
export const KeepALeader = {
  ...stories.playing(moments.view('draft'), {
    phone: [...next(2), 'Choisir'],
    table: ['Aristote, Coûtera 3 pièces'],
  }),
  tags: ['phase:LEADER_CHOICE'],
};
export const Recruit = {
  ...stories.playing(moments.view('recruitment'), {
    phone: [...next(1), 'Recruter'],
    table: ['Hatchepsout, 1 pièce', /^Recruter ·/],
  }),
  tags: ['phase:PLAY_LEADER'],
};
export const DeclineARecruit = stories.playing(moments.view('extra-recruit'), {
  phone: ['Passer'],
  table: ['Passer'],
});
export const TheCheapestTrade = {
  ...stories.playing(moments.view('three-cities'), {
    phone: ['Construire'],
    table: ['Sénat, 4 pièces', /^Construire ·/],
  }),
  tags: ['phase:MAIN_TURN', '!full'],
};
export const AnotherTrade = stories.playing(moments.view('four-ways'), {
  async phone(hands) {
    await hands.press(...next(5));
    await pickWay(hands, 'Paiement', 2);
    await hands.press('Construire');
  },
  async table(hands) {
    await hands.press(/^Guilde des scientifiques, /);
    await pickWay(hands, 'Paiement', 2);
    await hands.press(/^Construire ·/);
  },
});
export const BuildOnTheCard = stories.playing(moments.view('chain'), {
  phone: ['Construire'],
  table: ['Aqueduc, Chaînage', /^Construire : Aqueduc/],
});
export const BuildWithASecondClick = stories.playing(moments.view('free-cities'), {
  phone: [...next(2), 'Construire'],
  table: ['Cénotaphe, Gratuit · Caligula', /^Cénotaphe, /],
});
export const StageOnTheWonder = stories.playing(moments.view('stage-two-ways'), {
  async phone(hands) {
    await userEvent.click(hands.canvas.getByRole('tab', { name: 'Merveille' }));
    await pickWay(hands, 'Paiement', 1);
    await hands.press('Construire');
  },
  async table(hands) {
    await hands.press('Autel, Gratuit');
    await pickWay(hands, 'Paiement de l’étage', 1);
    await hands.press(/^Étage \d\. /);
  },
});
export const DiscardOnTheCard = stories.playing(moments.view('broke'), {
  phone: [...next(1), /^Défausser/],
  table: ['Muraille, Impossible', /^Défausser : Muraille/],
});
export const FromTheDiscardPile = {
  ...stories.playing(moments.view('discard-pile'), {
    phone: [...next(2), 'Construire'],
    table: ['Carrière, Gratuit'],
  }),
  tags: ['phase:PLAY_FROM_DISCARD', '!full'],
};
export const Burial = {
  ...stories.playing(moments.view('burial'), {
    phone: ['Enterrer'],
    table: ['Xénophon, 4 points'],
  }),
  tags: ['phase:BURY_LEADER'],
};
export const Debt = {
  ...stories.playing(moments.view('loss'), {
    phone: [/^Payer 1 pièce/, 'Valider'],
    table: [/^Payer 1 pièce/],
  }),
  tags: ['phase:REMOVE_GOLD'],
};

export const ACardSelected = stories.showing(moments.view('three-cities'), ['Sénat, 4 pièces']);
export const AFarCity = stories.showing(moments.view('last-turn'), async ({ press }) => {
  await press(/^Voir la cité de joueur3/);
  await expect(await screen.findByRole('dialog', { name: 'joueur3' })).toBeVisible();
});
export const MyLeaders = stories.showing(moments.view('first-turn'), ['3 leaders en main']);
export const Waiting = stories.showing(moments.view('waiting'), ({ canvas }) =>
  expect(canvas.getByText('Bains, Votre choix')).toBeInTheDocument(),
);

const { state } = moments.view('last-turn');
export const Spectator = stories.showing({
  userId: 'spectator',
  state: { ...state, actions: {}, board: state.board && { ...state.board, hand: [] } },
});
export const GameOver = {
  ...stories.showing(moments.view('game-over')),
  tags: ['phase:GAME_OVER'],
};

export const WithoutLeaders = stories.showing(
  moments.view('without-leaders'),
  async ({ canvas }) => {
    await expect(canvas.queryByText(/leader|recrutement/i)).toBeNull();
  },
);
