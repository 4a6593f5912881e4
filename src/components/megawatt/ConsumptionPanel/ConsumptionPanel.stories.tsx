import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { ConsumptionPanel } from './ConsumptionPanel';

const meta = {
  title: 'Megawatt/Panels/ConsumptionPanel',
  component: ConsumptionPanel,
  tags: ['phase:CONSUMPTION'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ConsumptionPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const HybridPlant: Story = {
  args: moments.panel('consumption'),
  async play({ args, canvas, userEvent }) {
    const plant = (price: number): ReturnType<typeof within> =>
      within(canvas.getByRole('group', { name: `Centrale ${price}` }));
    await expect(canvas.getByRole('button', { name: "Produire 13 d'énergie" })).toBeEnabled();
    // Plant 20 needs all three coal, so giving one to the hybrid stops it.
    await userEvent.click(plant(29).getByRole('button', { name: /^1 Charbon/ }));
    await expect(plant(20).getByRole('button', { name: 'À l’arrêt', pressed: true })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: "Produire 8 d'énergie" }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(
        args.actions,
        ({ detailConsumptions: runs }) => runs?.[28] && runs[29]?.resources.COAL === 1,
      ),
    );
  },
};

export const ShortOfFuel: Story = {
  args: moments.panel('consumption-no-fuel'),
  async play({ canvas }) {
    await expect(canvas.getAllByText('Pas assez de ressources')).toHaveLength(2);
  },
};
