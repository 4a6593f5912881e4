import type { Meta, StoryObj } from '@storybook/react-vite';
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

export const FourRegions: Story = { args: { state } };

/** Written: no table plays on all six regions. */
export const WholeCountry: Story = {
  args: {
    state: { ...state, board: state.board && { ...state.board, regions: Object.keys(REGIONS) } },
  },
};
