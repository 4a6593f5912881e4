import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { ANCIENT_CARD, MARS_CARD } from '../../stories/cards';
import { Card } from '../Card/Card';
import { Carousel } from './Carousel';

const meta = {
  title: 'UI/Pieces/Carousel',
  component: Carousel,
  parameters: { stage: 'panel' },
  args: {
    label: 'Votre main',
    index: 1,
    onIndexChange: fn(),
    children: [ANCIENT_CARD, MARS_CARD, ANCIENT_CARD].map((card, key) => (
      <Card key={key} {...card} />
    )),
  },
} satisfies Meta<typeof Carousel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Swiped: Story = {
  async play({ args, canvas }) {
    const scroller = canvas.getByRole('group', { name: 'Faire défiler' });
    await waitFor(() => expect(scroller.scrollLeft).toBeGreaterThan(0));
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    scroller.scrollTo({ left: 0 });
    await waitFor(() => expect(args.onIndexChange).toHaveBeenLastCalledWith(0));
  },
};

export const ThreeCards: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Suivant' }));
    await expect(args.onIndexChange).toHaveBeenLastCalledWith(2);
  },
};
