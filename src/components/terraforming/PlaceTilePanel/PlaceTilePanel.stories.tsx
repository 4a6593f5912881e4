import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { PlaceTilePanel } from './PlaceTilePanel';

const meta = {
  title: 'Terraforming/Panels/PlaceTilePanel',
  component: PlaceTilePanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PlaceTilePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const City: Story = {
  args: moments.panel('place-tile'),
  tags: ['phase:ACTION_PLACE_TILE'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: '0' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'C' }));
    await expect(canvas.getByRole('button', { name: 'Valider' })).toBeDisabled();
    await expect(canvas.getByRole('button', { name: '8' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: '0' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Valider' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
    await userEvent.click(canvas.getByText('D0'));
    await userEvent.click(canvas.getByRole('button', { name: 'Valider' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[1]);
  },
};

export const RevendicationTerrain: Story = {
  args: moments.panel('revendication-terrain'),
  tags: ['phase:REVENDICATION_TERRAIN'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'A' }));
    await expect(canvas.getByRole('button', { name: '1' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: '2' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Valider' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
  },
};

export const HellasPole: Story = {
  args: moments.panel('hellas-pole'),
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('I2'));
    await expect(canvas.getByText(/Coûte 6 M€, un océan à placer/)).toBeVisible();
    await userEvent.click(canvas.getByText('H3'));
    await expect(canvas.getByText(/2 chaleurs/)).toBeVisible();
  },
};

export const TheGovernmentsOcean: Story = {
  args: moments.panel('government-ocean'),
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('D0'));
    await expect(canvas.getByText(/Sans bonus/)).toBeVisible();
  },
};
