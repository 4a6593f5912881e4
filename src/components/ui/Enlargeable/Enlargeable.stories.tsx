import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { MARS_CARD } from '../../stories/cards';
import { Card } from '../Card/Card';
import { Enlargeable } from './Enlargeable';

const meta = {
  title: 'UI/Pieces/Enlargeable',
  component: Enlargeable,
  parameters: {
    usage: {
      when: 'Around a thumbnail that is there to be read, not chosen.',
      do: 'Show the same card in both sizes.',
      dont: 'Put it on a card that a tap should select. That is `Selectable`.',
    },
  },
  args: {
    title: MARS_CARD.title,
    children: <Card {...MARS_CARD} thumbnail width={112} />,
    enlarged: <Card {...MARS_CARD} />,
  },
} satisfies Meta<typeof Enlargeable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Enlarged: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await screen.findByRole('dialog', { name: MARS_CARD.title })).toHaveTextContent(
      'Place a city',
    );
  },
};
