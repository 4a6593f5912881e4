import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { REGIONS } from '../../../catalogue/megawatt/france';
import { moments } from '../moments';
import { FranceMap } from './FranceMap';

const meta = {
  title: 'Megawatt/Board/FranceMap',
  component: FranceMap,
  decorators: [
    (Story) => (
      <div style={{ display: 'grid', aspectRatio: 1 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof FranceMap>;
export default meta;
type Story = StoryObj<typeof meta>;

const { state } = moments.view('late-game');

export const FourRegions: Story = {
  args: { state },
  async play({ canvas }) {
    const costs = canvas.getAllByText(/^\d+$/) as Element[] as SVGTextElement[];
    await expect(costs.length).toBeGreaterThan(40);
    const pixels = costs.map(
      (cost) => parseFloat(getComputedStyle(cost).fontSize) * (cost.getScreenCTM()?.a ?? 0),
    );
    await expect(Math.min(...pixels)).toBeGreaterThanOrEqual(11.99);
  },
};

/** Written: no table plays on all six regions. */
export const WholeCountry: Story = {
  args: {
    state: { ...state, board: state.board && { ...state.board, regions: [...REGIONS] } },
  },
};
