import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { BuyResourcesPanel } from './BuyResourcesPanel';

const meta = {
  title: 'Megawatt/Panels/BuyResourcesPanel',
  component: BuyResourcesPanel,
  tags: ['phase:BUY_RESOURCES'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof BuyResourcesPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ThreePlants: Story = {
  args: moments.panel('fuel'),
  async play({ args, canvas, userEvent }) {
    for (const fuel of ['Charbon', 'Charbon', 'Déchets', 'Uranium']) {
      await userEvent.click(canvas.getByRole('button', { name: `${fuel} : plus` }));
    }
    const offer = offerAmong(
      args.actions,
      ({ nbCoal, nbOil, nbWaste }) => nbCoal === 2 && nbOil === 0 && nbWaste === 1,
    );
    await userEvent.click(canvas.getByRole('button', { name: `Acheter · ${offer.price} Elektro` }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(offer);
  },
};

/** Plant 5 stores four tokens of coal and oil together. */
export const SharedStorage: Story = {
  args: moments.panel('first-fuel'),
  async play({ args, canvas, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Charbon : plus' }));
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Pétrole : plus' }));
    await expect(canvas.getAllByText(/réserve pleine/)).toHaveLength(2);
    await userEvent.click(canvas.getByRole('button', { name: /^Acheter/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, ({ nbCoal, nbOil }) => nbCoal === 3 && nbOil === 1),
    );
  },
};
