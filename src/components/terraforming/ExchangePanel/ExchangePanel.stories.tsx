import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { ExchangePanel } from './ExchangePanel';

const meta = {
  title: 'Terraforming/Panels/ExchangePanel',
  component: ExchangePanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ExchangePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InfrastructureElectrique: Story = {
  args: moments.panel('infrastructure-electrique'),
  tags: ['phase:INFRASTRUCTURE_ELECTRIQUE'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Quantité : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Quantité : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Échanger' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.nbEnergy === 7),
    );
  },
};

export const Isolation: Story = {
  args: moments.panel('isolation'),
  tags: ['phase:ISOLATION'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Quantité : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Quantité : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Échanger' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.nbHeatProduction === 3),
    );
  },
};

export const NavetteTitan: Story = {
  args: moments.panel('navette-titan'),
  tags: ['phase:NAVETTE_TITAN'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Quantité : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Quantité : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Échanger' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.flotteur === 3),
    );
    await userEvent.click(canvas.getByRole('button', { name: /^Ajouter/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
  },
};

export const BacteriesSulfoOxydantes: Story = {
  args: moments.panel('bacteries-sulfo-oxydantes'),
  tags: ['phase:BACTERIES_SULFO_OXYDANTES'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Quantité : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Quantité : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Échanger' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.microbes === 2),
    );
    await userEvent.click(canvas.getByRole('button', { name: /^Ajouter/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
  },
};
