import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { PickPanel } from './PickPanel';

const meta = {
  title: 'Heliopolis/Panels/PickPanel',
  component: PickPanel,
  tags: ['phase:PICK_FROM_RIVER'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PickPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FullRiver: Story = {
  args: moments.panel('pick'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Prendre Jardins' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.cardId === 'jardins'),
    );
  },
};
