import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { PreludePanel } from './PreludePanel';

const meta = {
  title: 'Terraforming/Panels/PreludePanel',
  component: PreludePanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof PreludePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Prelude: Story = {
  args: moments.panel('prelude'),
  tags: ['phase:PRELUDE'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Suivant' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir' }));
    await expect(canvas.getByRole('button', { name: 'Garder' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Précédent' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Garder' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith({
      ...args.actions[0],
      preludes: ['great-aquifer', 'mining-operations'],
      nbPrelude: 2,
    });
  },
};
