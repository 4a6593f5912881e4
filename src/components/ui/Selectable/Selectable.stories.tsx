import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { MARS_CARD } from '../../stories/cards';
import { ButtonRow } from '../ButtonRow/ButtonRow';
import { Card } from '../Card/Card';
import { Selectable } from './Selectable';

const meta = {
  title: 'UI/Pieces/Selectable',
  component: Selectable,
  parameters: {
    usage: {
      when: 'Around a card or a tile that the player picks.',
      do: 'Give a `reason` when it cannot be picked.',
      dont: 'Send a move at the tap. A piece only selects, and the main button acts.',
    },
  },
  args: { children: <Card {...MARS_CARD} thumbnail width={140} />, selected: true, onClick: fn() },
} satisfies Meta<typeof Selectable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SelectedAndDisabled: Story = {
  render: (args) => (
    <ButtonRow>
      <Selectable {...args} />
      <Selectable {...args} selected={false} reason="Too costly" />
    </ButtonRow>
  ),
};
