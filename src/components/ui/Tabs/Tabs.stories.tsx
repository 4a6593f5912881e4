import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Tabs } from './Tabs';

const meta = {
  title: 'UI/Controls/Tabs',
  component: Tabs,
  parameters: {
    usage: {
      when: 'To switch between views of the same thing.',
      do: 'Keep labels to a word or two, and the open tab when the state changes.',
      dont: 'Use it for a setting. That is `Segmented`.',
    },
  },
  args: {
    label: 'Consult',
    selected: 'hand',
    onSelect: fn(),
    tabs: [
      { id: 'hand', label: 'HAND', badge: 7 },
      { id: 'draft', label: 'DRAFT', disabled: true },
      { id: 'played', label: 'PLAYED' },
    ],
  },
} satisfies Meta<typeof Tabs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Underline: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await waitFor(() => expect(args.onSelect).toHaveBeenLastCalledWith('played'));
  },
};
export const Pills: Story = {
  args: {
    variant: 'pills',
    selected: 'play',
    tabs: [
      { id: 'play', label: 'PLAY', go: true },
      { id: 'consult', label: 'CONSULT' },
    ],
  },
  async play({ args, canvas, userEvent }) {
    const consult = canvas.getByRole('tab', { name: 'CONSULT' });
    await userEvent.click(consult);
    await expect(args.onSelect).toHaveBeenCalledOnce();
    consult.click();
    await expect(args.onSelect).toHaveBeenNthCalledWith(2, 'consult');
    await userEvent.keyboard('{Home}');
    await waitFor(() => expect(canvas.getByRole('tab', { name: 'PLAY' })).toHaveFocus());
    await userEvent.click(document.body);
  },
};
