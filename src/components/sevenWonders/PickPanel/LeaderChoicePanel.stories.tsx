import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { about, press } from '../playing';
import { LeaderChoicePanel } from './PickPanel';

const meta = {
  title: 'Seven Wonders/Panels/LeaderChoicePanel',
  component: LeaderChoicePanel,
  tags: ['phase:LEADER_CHOICE'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof LeaderChoicePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstPick: Story = {
  args: moments.panel('draft'),
  async play({ args }) {
    await press('Suivant', 2);
    await press('Choisir');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, about('aristote')),
    );
  },
};
