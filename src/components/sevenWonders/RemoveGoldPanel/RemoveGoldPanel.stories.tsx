import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { button, press } from '../playing';
import { RemoveGoldPanel } from './RemoveGoldPanel';

const meta = {
  title: 'Seven Wonders/Panels/RemoveGoldPanel',
  component: RemoveGoldPanel,
  tags: ['phase:REMOVE_GOLD'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof RemoveGoldPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CoinsOrDebt: Story = {
  args: moments.panel('loss'),
  async play({ args, canvas }) {
    await expect(button(/^Payer 2 pièces/)).toBePressed();
    await press(/^Payer 1 pièce/);
    await expect(canvas.getByText('Il vous restera 5 pièces')).toBeVisible();
    await press('Valider');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, ({ debt }) => debt === 1),
    );
  },
};
