import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { press } from '../playing';
import { FacePanel } from './FacePanel';

const meta = {
  title: 'Seven Wonders/Panels/FacePanel',
  component: FacePanel,
  tags: ['phase:WONDER_FACE_CHOICE'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof FacePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Alexandria: Story = {
  args: moments.panel('faces'),
  async play({ args }) {
    await press(/^Face B/);
    await press('Select');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, ({ face }) => face === 'B'),
    );
  },
};
export const Rome: Story = { args: moments.panel('faces-rome') };
