import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PLANTS } from '../../catalogue/megawatt/plants';
import { atSize } from '../stories/screens';
import { PlantCard } from './PlantCard/PlantCard';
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

/** From six across a 320 px phone to a width at which the full layout has room. */
const SMALL_WIDTHS = [41, 48, 59, 61];

export const AtTheirSmallest: StoryObj = {
  tags: ['full'],
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 10 }}>
      {SMALL_WIDTHS.flatMap((width) =>
        PLANTS.map(({ price }) => <PlantCard key={`${width}:${price}`} {...{ price, width }} />),
      )}
    </div>
  ),
  async play({ canvas }) {
    await document.fonts.ready;
    const overflowing = canvas.getAllByRole('img', { name: /^Centrale/ }).filter((card) => {
      const { left, right } = card.getBoundingClientRect();
      return [...card.querySelectorAll('b, [role=img]')]
        .map((figure) => figure.getBoundingClientRect())
        .some((figure) => figure.left < left || figure.right > right);
    });
    await expect(overflowing.map((card) => `${card.clientWidth} px: ${card.ariaLabel}`)).toEqual(
      [],
    );
  },
};
