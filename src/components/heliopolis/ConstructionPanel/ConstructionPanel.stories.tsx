import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { atSize } from '../../stories/screens';
import { moments } from '../moments';
import { ConstructionPanel } from './ConstructionPanel';

const meta = {
  title: 'Heliopolis/Panels/ConstructionPanel',
  component: ConstructionPanel,
  tags: ['phase:CONSTRUCTION_STATE'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ConstructionPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TwoAffordable: Story = {
  args: moments.panel('construction'),
  async play({ args, canvas, userEvent }) {
    const build = canvas.getByRole('button', { name: 'Construire' });
    await expect(canvas.getByRole('button', { name: 'Choisir Nécropole' })).toBeDisabled();
    await expect(canvas.getByText('Il manque 1 bronze')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir Archives' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Retour' }));
    await expect(build).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir Obélisque' }));
    await userEvent.click(build);
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.cardId === 'obelisque'),
    );
  },
};

const moment = moments.panel('construction');

export const NothingAffordable: Story = {
  args: { ...moment, actions: moment.actions.filter((action) => !action.ok) },
  globals: atSize('smallPhone'),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Construire' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Passer' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions.at(-1));
  },
};
