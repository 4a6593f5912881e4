import type { Meta, StoryObj } from '@storybook/react-vite';
import { PLANTS } from '../../catalogue/megawatt/plants';
import { atSize } from '../stories/screens';
import { PlantRow } from './PlantRow/PlantRow';

export default {
  title: 'Megawatt/Cards/Gallery',
  parameters: { stage: 'screen' },
  globals: atSize('desktop'),
  tags: ['!autodocs'],
} satisfies Meta;

export const EveryPlant: StoryObj = {
  render: () => <PlantRow plants={PLANTS.map((plant) => plant.price)} columns={11} />,
};
