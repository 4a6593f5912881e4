import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { atSize } from '../../stories/screens';
import { RulesDialog } from './RulesDialog';

const meta = {
  title: 'Frame/Rules/RulesDialog',
  component: RulesDialog,
  tags: ['full'],
  args: { gamekey: 'megawatt', phase: 'BUY_RESOURCES', onClose: fn() },
} satisfies Meta<typeof RulesDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnAPhone: Story = {
  async play({ args, userEvent }) {
    const fuel = await screen.findByRole('region', { name: '2. Le combustible' });
    await waitFor(() => expect(fuel).toHaveFocus());
    await userEvent.click(screen.getByRole('button', { name: 'Fermer' }));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const OnADesktop: Story = { ...OnAPhone, globals: atSize('desktop') };
