import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { at } from '../../../catalogue/lists';
import { kindOf } from '../../../protocol/action';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { idsIn } from '../view';
import { MainPanel } from './MainPanel';

const meta = {
  title: 'Terraforming/Panels/MainPanel',
  component: MainPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof MainPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Menu: Story = {
  args: moments.panel('turn'),
  tags: ['phase:MAIN'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: /^Chauffer/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: /^Planter/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => kindOf(action) === 'ActionPlanter'),
    );
    await userEvent.click(canvas.getByRole('button', { name: /^Passer/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => kindOf(action) === 'ActionPass'),
    );
  },
};

export const NothingAffordable: Story = {
  args: moments.panel('turn-no-money'),
  async play({ canvas }) {
    for (const name of [/^Jouer une carte/, /^Actions/, /^Projets/, /^Obj/])
      await expect(canvas.getByRole('button', { name })).toBeDisabled();
  },
};

export const LastGreeneries: Story = { args: moments.panel('last-greeneries') };

export const PlayFromALargeHand: Story = {
  args: moments.panel('turn-huge-hand'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Jouer une carte/ }));
    await userEvent.click(at(canvas.getAllByRole('button', { name: /^Voir/ }), 10));
    await expect(canvas.getByRole('button', { name: /^Jouer/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Voir Mine de titane' }));
    await userEvent.click(canvas.getByRole('button', { name: /^Jouer/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.cardId === 'titanium-mine'),
    );
  },
};

export const Activate: Story = {
  args: moments.panel('turn'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Actions/ }));
    await userEvent.click(canvas.getByRole('button', { name: 'Activer' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.cardId === 'stratopolis'),
    );
  },
};

export const Projects: Story = {
  args: moments.panel('turn'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Projets/ }));
    await expect(canvas.getByRole('button', { name: 'Jouer Aquifère' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Jouer Cité' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.actionNames === 'CITY'),
    );
  },
};

export const Sell: Story = {
  args: moments.panel('turn'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Vendre/ }));
    await expect(canvas.getByRole('button', { name: 'Vendre' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Vendre' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith({
      ...offerAmong(args.actions, (action) => action.soldCardIds),
      soldCardIds: idsIn(args.state.hands?.[args.userId]).slice(0, 1),
    });
  },
};

export const Goals: Story = {
  args: moments.panel('turn-huge-hand'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Obj/ }));
    await userEvent.click(canvas.getByRole('tab', { name: 'OBJ' }));
    await expect(canvas.getByRole('button', { name: /^Jouer Planificateur/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('tab', { name: 'REC' }));
    await userEvent.click(canvas.getByRole('button', { name: /^Ouvrir Banquier/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.recompenses === 'BANQUIER'),
    );
  },
};

export const ProjectsWithoutVenus: Story = {
  args: moments.panel('elysium-turn'),
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Projets/ }));
    await expect(await canvas.findAllByRole('button', { name: /^Jouer / })).toHaveLength(5);
  },
};

export const SoloGoal: Story = {
  args: moments.panel('solo-turn'),
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Défi solo/ }));
    await expect(await canvas.findByText(/à la fin de la génération 12/)).toBeVisible();
    await expect(canvas.getAllByText(/^Encore \d+ cran/)).toHaveLength(3);
  },
};
