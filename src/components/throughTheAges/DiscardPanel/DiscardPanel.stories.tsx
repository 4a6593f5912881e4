import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { at } from '../../../catalogue/lists';
import { moments } from '../moments';
import { DiscardPanel } from './DiscardPanel';

const meta = {
  title: 'Through the Ages/Panels/DiscardPanel',
  component: DiscardPanel,
  tags: ['full', 'phase:DISCARD'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof DiscardPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FiveOfNine: Story = {
  args: moments.panel('discard'),
  async play({ args, canvas, userEvent }) {
    const cards = canvas.getAllByRole('button', { pressed: false });
    const discard = canvas.getByRole('button', { name: 'Défausser' });
    for (const index of [0, 1, 2, 3]) await userEvent.click(at(cards, index));
    await expect(discard).toBeDisabled();
    for (const index of [4, 5]) await userEvent.click(at(cards, index));
    await expect(canvas.getByRole('status')).toHaveTextContent('6 cartes sur 5');
    await expect(discard).toBeDisabled();
    await userEvent.click(at(cards, 2));
    await userEvent.click(discard);
    await expect(args.onChoose).toHaveBeenLastCalledWith({
      ...args.actions[0],
      cardIds: [
        'military-bonus-ii',
        'cold-war',
        'military-bonus-ii',
        'inhabited-territory-ii',
        'promise-of-military-protection',
      ],
    });
  },
};

export const NothingPicked: Story = {
  args: moments.panel('discard'),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Défausser' })).toBeDisabled();
  },
};
