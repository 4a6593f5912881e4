import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { atSize } from '../../stories/screens';
import { moments } from '../moments';
import { about, button, press } from '../playing';
import { TurnPanel } from './TurnPanel';

const meta = {
  title: 'Seven Wonders/Panels/TurnPanel',
  component: TurnPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof TurnPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstTurn: Story = {
  args: moments.panel('first-turn'),
  tags: ['phase:MAIN_TURN'],
  async play({ args, canvas, userEvent }) {
    await press(/^Défausser/);
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, about('presse', 'discard')),
    );
    await userEvent.click(canvas.getByRole('tab', { name: 'Merveille' }));
    await expect(canvas.getByText('Vous ne pouvez pas construire cet étage')).toBeVisible();
    await expect(button('Construire')).toBeDisabled();
    await expect(button(/^Défausser/)).toBeDisabled();
    await userEvent.click(canvas.getByRole('tab', { name: 'Carte' }));
    await press('Suivant');
    await expect(button('joueur7 (droite) · 2 pièces')).toBePressed();
    await press('Construire');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, about('scriptorium')),
    );
  },
};

export const FourWaysToPay: Story = {
  args: moments.panel('four-ways'),
  async play({ args }) {
    await press('Suivant', 5);
    await press('joueur5 (gauche) · 4 pièces joueur3 (droite) · 2 pièces');
    await press('Construire');
    const ways = args.actions.filter(about('guilde-des-scientifiques'));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(ways, ({ payMoney }) => payMoney?.nbCoinLeft === 4),
    );
  },
};

export const TheArrowsStayPut: Story = {
  args: moments.panel('three-cities'),
  async play({ canvas }) {
    const topOfArrows = (): number => button('Suivant').getBoundingClientRect().top;
    await document.fonts.ready;
    const top = topOfArrows();
    for (const ways of [1, 2, 3]) {
      await press('Suivant');
      await expect(canvas.getByRole('group', { name: 'Paiement' }).children).toHaveLength(ways);
      await expect(topOfArrows()).toBe(top);
    }
  },
};

export const BuildingAFloor: Story = {
  args: moments.panel('stage-two-ways'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Merveille' }));
    await press('joueur3 (gauche) · 2 pièces');
    await press('Suivant');
    await userEvent.click(canvas.getByRole('tab', { name: 'Carte' }));
    await userEvent.click(canvas.getByRole('tab', { name: 'Merveille' }));
    await press('Construire');
    const ways = args.actions.filter(about('tour-de-garde', 'stage'));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(ways, ({ payMoney }) => payMoney?.nbCoinLeft === 2),
    );
  },
};

export const AlreadyBuilt: Story = {
  args: moments.panel('duplicate'),
  async play({ canvas }) {
    await press('Suivant', 2);
    await expect(canvas.getByText('Vous possédez déjà ce bâtiment')).toBeVisible();
    await expect(button('Construire')).toBeDisabled();
  },
};

export const NothingAffordable: Story = {
  args: moments.panel('broke'),
  async play({ canvas }) {
    await expect(canvas.getByText('Vous ne pouvez pas construire ce bâtiment')).toBeVisible();
    await expect(button('Construire')).toBeDisabled();
    await expect(button(/^Défausser/)).toBeEnabled();
  },
};

export const WonderFinished: Story = {
  args: moments.panel('wonder-finished'),
  play: ({ canvas }) => expect(canvas.getByRole('tab', { name: 'Merveille' })).toBeDisabled(),
};

export const FreeByAChain: Story = {
  args: moments.panel('chain'),
  play: () => expect(button('Gratuit chaînage avec Bains')).toBePressed(),
};

export const FreeByTheWonder: Story = {
  args: moments.panel('free-building'),
  async play({ args }) {
    await press('Suivant');
    await expect(button('Gratuit Olympie, une fois par âge')).toBePressed();
    await press('Banque · 1 pièce');
    await press('Construire');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions.filter(about('fonderie')), (way) => way.payMoney),
    );
  },
};

export const FreeBlackCard: Story = {
  args: moments.panel('free-cities'),
  async play() {
    await press('Suivant', 2);
    await expect(button('Gratuit Caligula, une carte noire par âge')).toBePressed();
  },
};

const lastCard = moments.panel('last-card');
const longNames = JSON.stringify(lastCard).replaceAll('joueur', 'joueur-au-nom-interminable');

export const LastCardWithLongNames: Story = {
  args: JSON.parse(longNames) as typeof lastCard,
  globals: atSize('smallPhone'),
  play: ({ canvas }) =>
    expect(canvas.getByRole('note')).toHaveTextContent(/Babylone.*la septième carte/),
};

export const Recruitment: Story = {
  args: moments.panel('recruitment'),
  tags: ['phase:PLAY_LEADER'],
  async play({ args, canvas }) {
    await expect(
      canvas.getByText('Rome : 1 pièce de moins, car c’est votre voisine'),
    ).toBeVisible();
    await expect(button('Banque · 2 pièces')).toBePressed();
    await press('Recruter');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, about('caligula')),
    );
  },
};

export const ExtraRecruit: Story = {
  args: moments.panel('extra-recruit'),
  async play({ args, canvas }) {
    await expect(canvas.getByRole('note')).toHaveTextContent(/Rome.*un leader de plus/);
    await press('Suivant', 4);
    await expect(canvas.getByText("Vous n'avez pas les moyens de jouer ce leader")).toBeVisible();
    await expect(button('Recruter')).toBeDisabled();
    await press('Passer');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => !action.leader),
    );
  },
};
