import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { about, press } from '../playing';
import { BuryLeaderPanel } from './PickPanel';

const meta = {
  title: 'Seven Wonders/Panels/BuryLeaderPanel',
  component: BuryLeaderPanel,
  tags: ['phase:BURY_LEADER'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof BuryLeaderPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneLeader: Story = {
  args: moments.panel('burial'),
  async play({ args, canvas }) {
    await expect(canvas.getByText('4 points')).toBeVisible();
    await press('Enterrer');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, about('xenophon')),
    );
  },
};
