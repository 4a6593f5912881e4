import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { manual } from '../../terraforming/manual/manual';
import { useManual } from '../useManual';
import { CardList } from './CardList';

const meta: Meta<typeof CardList> = {
  title: 'Terraforming/Rules/CardList',
  component: CardList,
  render: function OfTheGame() {
    return <CardList families={useManual(manual).families} />;
  },
};
export default meta;
type Story = StoryObj<typeof CardList>;

export const ByItsEffect: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Corporations' }));
    await userEvent.type(canvas.getByRole('searchbox'), '7 PLANT 36');
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('1 carte'));
    await expect(canvas.getByRole('listitem')).toHaveTextContent(/ecoline/i);
  },
};

export const ABatchAtATime: Story = {
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(24);
    await userEvent.click(canvas.getByText(/Voir la suite/));
    const rows = canvas.getAllByRole('listitem');
    await expect(rows).toHaveLength(72);
    await expect(rows[24]).toHaveFocus();
  },
};

export const NoMatch: Story = {
  tags: ['full'],
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), '<b>zzz');
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent(/Aucune.*<b>zzz/));
    await expect(canvas.queryByRole('listitem')).toBeNull();
  },
};
