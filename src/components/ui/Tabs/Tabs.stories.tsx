import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Tabs } from './Tabs';

const meta = {
  title: 'UI/Controls/Tabs',
  component: Tabs,
  args: {
    label: 'Consulter',
    selected: 'hand',
    onSelect: fn(),
    tabs: [
      { id: 'hand', label: 'MAIN', badge: 7 },
      { id: 'draft', label: 'DRAFT', disabled: true },
      { id: 'played', label: 'JOUEES' },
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
      { id: 'play', label: 'JOUER', go: true },
      { id: 'consult', label: 'CONSULTER' },
    ],
  },
  async play({ args, canvas, userEvent }) {
    const consult = canvas.getByRole('tab', { name: 'CONSULTER' });
    await userEvent.click(consult);
    await expect(args.onSelect).toHaveBeenCalledOnce();
    consult.click();
    await expect(args.onSelect).toHaveBeenNthCalledWith(2, 'consult');
    await userEvent.keyboard('{Home}');
    await waitFor(() => expect(canvas.getByRole('tab', { name: 'JOUER' })).toHaveFocus());
    await userEvent.click(document.body);
  },
};
