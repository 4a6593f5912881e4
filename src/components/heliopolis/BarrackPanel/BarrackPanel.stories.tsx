import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { BarrackPanel } from './BarrackPanel';

const meta = {
  title: 'Heliopolis/Panels/BarrackPanel',
  component: BarrackPanel,
  tags: ['phase:BARRACK_STATE'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof BarrackPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ChooseASide: Story = { args: moments.panel('barrack') };

export const ChooseACase: Story = {
  args: moments.panel('barrack'),
  async play({ args, canvas, userEvent }) {
    const build = canvas.getByRole('button', { name: 'Construire' });
    await userEvent.click(canvas.getByRole('button', { name: 'Haut' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Case 3 Marché' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Retour' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Droite' }));
    await expect(build).toBeDisabled();
    // A corner, an occupied case, and a case of another side.
    await expect(canvas.queryByRole('button', { name: /^Case (10|11|3) / })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Case 13 Temple' }));
    await userEvent.click(build);
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.caseNumber === 13),
    );
  },
};

const moment = moments.panel('barrack');
const tooDear = {
  ok: false,
  reason: 'Il manque 1 bois',
  phrases: { reason: { key: 'reason.short', args: { goods: { WOOD: 1 } } } },
};

export const NotEnoughWood: Story = {
  args: {
    ...moment,
    actions: moment.actions.map((action) => (action.ok ? { ...action, ...tooDear } : action)),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Haut' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Case 3 Marché' }));
    await expect(canvas.getByRole('button', { name: 'Construire' })).toBeDisabled();
    await expect(canvas.getByText(tooDear.reason)).toBeVisible();
  },
};
