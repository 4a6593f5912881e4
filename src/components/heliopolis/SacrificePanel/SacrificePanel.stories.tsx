import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atSize } from '../../stories/screens';
import { moments } from '../moments';
import { SacrificePanel } from './SacrificePanel';

const meta = {
  title: 'Heliopolis/Panels/SacrificePanel',
  component: SacrificePanel,
  tags: ['phase:SACRIFICE_STATE'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof SacrificePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeOfAKind: Story = {
  args: moments.panel('sacrifice'),
  async play({ args, canvas, userEvent }) {
    const toggle = (name: string): Promise<void> =>
      userEvent.click(canvas.getByRole('button', { name: `Offrir ${name}` }));
    const sacrifice = canvas.getByRole('button', { name: 'Sacrifier' });
    for (const name of ['Mine', 'Char', 'Bazar']) await toggle(name);
    await expect(sacrifice).toBeDisabled();
    await toggle('Carrière');
    await expect(sacrifice).toBeDisabled();
    await toggle('Bazar');
    await userEvent.click(sacrifice);
    await expect(args.onChoose).toHaveBeenLastCalledWith({
      ...args.actions[0],
      cardIds: ['carriere', 'char', 'mine'],
      idPlayer: args.userId,
    });
  },
};

export const FourDifferent: Story = {
  args: moments.panel('sacrifice'),
  globals: atSize('smallPhone'),
  async play({ args, canvas, userEvent }) {
    for (const name of ['Obélisque', 'Colosse', 'Char', 'Bazar']) {
      await userEvent.click(canvas.getByRole('button', { name: `Offrir ${name}` }));
    }
    await userEvent.click(canvas.getByRole('button', { name: 'Sacrifier' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith({
      ...args.actions[2],
      cardIds: ['bazar', 'char', 'colosse', 'obelisque'],
      idPlayer: args.userId,
    });
  },
};
