import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CIVIL_CARDS, MILITARY_CARDS } from '../../../catalogue/throughTheAges/cards';
import type { CardKind } from '../../../catalogue/throughTheAges/vocabulary';
import { atSize } from '../../stories/screens';
import { AgesCard, CardText } from './AgesCard';

const meta = {
  title: 'Through the Ages/Cards/Gallery',
  component: AgesCard,
  tags: ['full'],
  args: { id: 'pyramids' },
} satisfies Meta<typeof AgesCard>;
export default meta;
type Story = StoryObj<typeof meta>;

const CARDS = [...CIVIL_CARDS, ...MILITARY_CARDS];

function isCutOff(card: HTMLElement): boolean {
  const face = card.firstElementChild as HTMLElement;
  return face.scrollHeight > face.clientHeight + 1 || face.scrollWidth > face.clientWidth + 1;
}

/** The cards of some kinds, or all of them. */
function gallery(...kinds: CardKind[]): Story {
  const cards = CARDS.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
  return {
    args: { width: 160 },
    parameters: { stage: 'screen' },
    globals: atSize('tv'),
    render: (args) => (
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12, padding: 12 }}>
        {cards.map(({ id }) => (
          <AgesCard key={id} {...args} id={id} />
        ))}
      </div>
    ),
    async play({ canvas }) {
      const drawn = await canvas.findAllByRole('img');
      await document.fonts.ready;
      await expect(drawn).toHaveLength(cards.length);
      await expect(drawn.filter(isCutOff).map((card) => card.getAttribute('aria-label'))).toEqual(
        [],
      );
    },
  };
}

export const Gallery: Story = gallery();
export const InEnglish: Story = { ...Gallery, globals: { ...atSize('tv'), language: 'en' } };
export const Thumbnails: Story = { ...Gallery, args: { width: 82, thumbnail: true } };
export const LeadersAndWonders: Story = gallery('leader', 'wonder');
export const Events: Story = gallery('event');
export const MilitaryCards: Story = gallery(
  'territory',
  'tactic',
  'aggression',
  'war',
  'bonus',
  'pact',
);

export const AGovernment: Story = {
  args: { id: 'monarchy' },
  async play({ canvas }) {
    await expect(canvas.getByRole('img')).toHaveAccessibleName(
      /^Monarchie\. Gouvernement, âge I, 8 de science pour la développer, 2 de science par une révolution\. 5 actions civiles/,
    );
  },
};

export const TextAlone: Story = {
  render: () => <CardText id="reserves-ii" />,
  async play({ canvas }) {
    await expect(canvas.getByText('Gagnez 3 de nourriture ou 3 ressources.')).toBeVisible();
  },
};

export const UnknownId: Story = {
  args: { id: 'atlantis' },
  async play({ canvas }) {
    await expect(await canvas.findByText('atlantis')).toBeVisible();
  },
};
