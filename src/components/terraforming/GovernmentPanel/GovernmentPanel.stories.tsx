import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { GovernmentPanel } from './GovernmentPanel';

const meta = {
  title: 'Terraforming/Panels/GovernmentPanel',
  component: GovernmentPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof GovernmentPanel>;
export default meta;

export const WorldGovernment: StoryObj<typeof meta> = {
  args: moments.panel('government'),
  tags: ['phase:WORLD_GOVERNMENT'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getAllByRole('button')).toHaveLength(4);
    await userEvent.click(canvas.getByRole('button', { name: /^Vénus/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, ({ parameter }) => parameter === 'venus'),
    );
  },
};
