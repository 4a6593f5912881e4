import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { MoveSummary } from './MoveSummary';

const meta = {
  title: 'Frame/Lighting/MoveSummary',
  component: MoveSummary,
  tags: ['full'],
} satisfies Meta<typeof MoveSummary>;
export default meta;

const { action, ...view } = moments.question('raise', (offer) => offer.auctionValue);
const bid = { ...action, auctionValue: 14 };

export const ABid: StoryObj = {
  render: () => <MoveSummary game={megawatt} {...view} action={bid} />,
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Miser 14 sur la centrale\s\d+$/)).toBeVisible();
  },
};
