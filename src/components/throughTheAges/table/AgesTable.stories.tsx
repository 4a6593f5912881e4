import type { Meta } from '@storybook/react-vite';
import { expect, screen, userEvent, within } from 'storybook/test';
import { type Hands, tableStories } from '../../stories/tables';
import { throughTheAges } from '../game';
import { moments } from '../moments';
import type { AgesViewProps } from '../view';
import AgesTable from './AgesTable';

const stories = tableStories(throughTheAges, AgesTable);
const { playing, showing } = stories;
const { view } = moments;

export default {
  ...stories.meta,
  title: 'Through the Ages/Table/AgesTable',
  tags: ['full'],
} satisfies Meta<AgesViewProps>;

const onPage =
  (page: RegExp, name: RegExp) =>
  async ({ canvas, press }: Hands) => {
    await userEvent.click(canvas.getByRole('tab', { name: page }));
    await press(name);
  };

/** Presses the controls of these names, as a lit move would. */
const byControl =
  (...names: string[]) =>
  async ({ canvas }: Hands) => {
    for (const name of names) {
      const buttons: HTMLElement[] = canvas.getAllByRole('button');
      await userEvent.click(
        buttons.find(({ dataset }) => dataset.control === name) ?? document.body,
      );
    }
  };

/** The offer at this index, which has a control of its own on both screens. */
function offerOf(moment: string, index = 0): ReturnType<typeof playing> {
  const steps = byControl(moments.panel(moment).actions.at(index)?.offerId ?? '');
  return playing(view(moment), { phone: steps, table: steps });
}

export const TakingACard = { ...offerOf('first-cards'), tags: ['phase:ACTIONS', '!full'] };
export const EndingTheTurn = offerOf('corruption', -1);

export const Building = playing(view('early-actions'), {
  phone: onPage(/^Civilisation/, /^Construire une mine/),
  table: [/^Bronze/, /^Construire une mine/],
});

export const APowerOfALeader = playing(view('enlist'), {
  phone: onPage(/^Civilisation/, /recruter Guerriers/),
  table: async ({ canvas, press }) => {
    await press(/^Frédéric/);
    const listed = canvas.queryByRole('button', { name: /recruter Guerriers/ });
    if (listed) await userEvent.click(listed);
  },
});

export const Revolution = playing(view('government'), {
  phone: onPage(/^Main/, /^Révolution/),
  table: async ({ canvas, press }) => {
    await userEvent.click(
      within(canvas.getByRole('group', { name: 'Votre main' })).getByRole('button', {
        name: /^(Monarchie|Théocratie|République)/,
      }),
    );
    await press(/^Révolution/);
  },
});

export const Politics = { ...offerOf('politics', -1), tags: ['phase:POLITICS'] };
export const Defending = { ...offerOf('defence'), tags: ['phase:DEFENCE'] };
export const AcceptingAPact = { ...offerOf('pact'), tags: ['phase:PACT'] };
export const Bidding = { ...offerOf('bid'), tags: ['phase:BID'] };
export const Colonising = { ...offerOf('colonise'), tags: ['phase:COLONISE'] };
export const Raiding = { ...offerOf('raid'), tags: ['phase:CHOICE'] };

const discard = byControl(
  ...[0, 1, 2, 4, 6].map((index) => `card:${index}`),
  moments.panel('discard').actions[0]?.offerId ?? '',
);
export const Discarding = {
  ...playing(view('discard'), { phone: discard, table: discard }),
  tags: ['phase:DISCARD'],
};

export const ARivalInFull = showing(view('late-actions'), async ({ canvas }) => {
  await userEvent.click(
    within(canvas.getByRole('group', { name: 'joueur2' })).getByRole('button', {
      name: 'Civilisation',
    }),
  );
  await expect(await screen.findByRole('dialog', { name: 'joueur2' })).toHaveTextContent(
    'Ouvriers et réserves',
  );
});

export const Watching = showing({ ...view('at-war'), userId: 'onlooker' }, async ({ canvas }) => {
  await expect(canvas.queryByRole('group', { name: 'Votre main' })).toBeNull();
});

export const Results = { ...showing(view('results')), tags: ['phase:GAME_OVER'] };
