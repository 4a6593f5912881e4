import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PROJECTS } from '../../../catalogue/terraforming/cards';
import { BEGINNER, CORPORATIONS } from '../../../catalogue/terraforming/corporations';
import { PRELUDES } from '../../../catalogue/terraforming/preludes';
import { atSize } from '../../stories/screens';
import { GameCard } from './GameCard';

const meta = {
  title: 'Terraforming/Cards/Gallery',
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
} satisfies Meta;
export default meta;

export const Gallery: StoryObj = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 10, padding: 10 }}>
      {[...CORPORATIONS, BEGINNER, ...PRELUDES, ...PROJECTS].map(({ id }) => (
        <GameCard key={id} id={id} width={200} />
      ))}
    </div>
  ),
  async play({ canvasElement }) {
    // The fallback font is wider.
    await document.fonts.ready;
    const cards = [...canvasElement.querySelectorAll('[data-tablee] > div > div > [role=img]')];
    const faulty = cards.filter((card) => {
      const face = card.firstElementChild;
      return (
        !card.querySelector('mask image') ||
        !face ||
        face.scrollHeight > face.clientHeight + 1 ||
        face.scrollWidth > face.clientWidth + 1
      );
    });
    await expect(cards).toHaveLength(331);
    await expect(faulty.map((card) => card.getAttribute('aria-label')?.split('.')[0]).join()).toBe(
      '',
    );
  },
};
