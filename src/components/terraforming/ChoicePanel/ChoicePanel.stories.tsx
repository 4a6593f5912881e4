import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { ChoicePanel } from './ChoicePanel';

const meta = {
  title: 'Terraforming/Panels/ChoicePanel',
  component: ChoicePanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ChoicePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choice: Story = {
  args: moments.panel('choice'),
  tags: ['phase:CHOICE'],
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getAllByText('OU')).toHaveLength(1);
    await userEvent.click(canvas.getByRole('button', { name: /^Payez 3 microbes/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[1]);
  },
};

export const ChoiceViron: Story = {
  args: moments.panel('choice-viron'),
  tags: ['phase:CHOICE_VIRON'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Guilde des inventeurs/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
  },
};
