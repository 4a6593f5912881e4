import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { RemovePlantPanel } from './RemovePlantPanel';

const meta = {
  title: 'Megawatt/Panels/RemovePlantPanel',
  component: RemovePlantPanel,
  tags: ['phase:REMOVE_PLANT'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof RemovePlantPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneTooMany: Story = {
  args: moments.panel('remove-plant'),
  async play({ args, canvas, userEvent }) {
    await expect(
      canvas.getByRole('button', { name: /^Centrale 30.*Tout juste achetée/ }),
    ).toBeDisabled();
    await expect(canvas.getByRole('button', { name: 'Démanteler' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: /^Centrale 11/ }));
    await userEvent.click(canvas.getByRole('button', { name: 'Démanteler' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => action.powerPlantPrice === 11),
    );
  },
};
