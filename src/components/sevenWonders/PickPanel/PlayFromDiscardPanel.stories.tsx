import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { about, press } from '../playing';
import { PlayFromDiscardPanel } from './PickPanel';

const meta = {
  title: 'Seven Wonders/Panels/PlayFromDiscardPanel',
  component: PlayFromDiscardPanel,
  tags: ['phase:PLAY_FROM_DISCARD'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PlayFromDiscardPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ALargePile: Story = {
  args: moments.panel('discard-pile'),
  async play({ args }) {
    await press('Passer');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => !action.card),
    );
    await press('Suivant', 3);
    await press('Construire');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, about('caserne')),
    );
  },
};
