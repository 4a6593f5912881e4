import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { manual } from '../../megawatt/manual/manual';
import { Rules } from './Rules';

const meta = {
  title: 'Frame/Rules/Rules',
  component: Rules,
  tags: ['full'],
  args: { manual },
} satisfies Meta<typeof Rules>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtAPhase: Story = {
  args: { phase: 'BUY_HOUSE' },
  async play({ canvas, userEvent }) {
    const building = canvas.getByRole('region', { name: '3. La construction' });
    await waitFor(() => expect(building).toHaveFocus());
    await expect(building).toHaveTextContent('En ce moment');
    await userEvent.click(canvas.getByRole('button', { name: 'La fin' }));
    await expect(canvas.getByRole('region', { name: 'La fin' })).toHaveFocus();
  },
};

export const AtAnUnknownPhase: Story = {
  args: { phase: 'constructor' },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Le but' })).toBeVisible();
    await expect(canvas.queryByText('En ce moment')).toBeNull();
  },
};

export const KeepingASearch: Story = {
  args: { start: 'cards' },
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), 'fusion');
    await userEvent.click(canvas.getByRole('tab', { name: 'Icônes' }));
    await expect(canvas.getByRole('heading', { name: 'Les combustibles' })).toBeVisible();
    await userEvent.click(canvas.getByRole('tab', { name: 'Cartes' }));
    await expect(await canvas.findByText('1 carte')).toBeVisible();
  },
};
