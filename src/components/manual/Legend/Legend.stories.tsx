import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { manual } from '../../heliopolis/manual/manual';
import { useManual } from '../useManual';
import { Legend } from './Legend';

const meta: Meta<typeof Legend> = {
  title: 'Heliopolis/Rules/Legend',
  component: Legend,
  render: function OfTheGame() {
    return <Legend groups={useManual(manual).legend} />;
  },
};
export default meta;

export const EveryIcon: StoryObj<typeof Legend> = {
  async play({ canvas }) {
    await expect(canvas.getByText('Bastet').closest('li')).toHaveTextContent('14 or');
  },
};
