import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { SelectFromDeckPanel } from './SelectFromDeckPanel';

const meta = {
  title: 'Terraforming/Panels/SelectFromDeckPanel',
  component: SelectFromDeckPanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof SelectFromDeckPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SelectFromDeck: Story = {
  args: moments.panel('select-from-deck'),
  tags: ['phase:SELECT_FROM_DECK'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Garder' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Suivant' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Choisir' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Suivant' }));
    await expect(canvas.getByRole('button', { name: 'Complet' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Garder' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[1]);
  },
};
