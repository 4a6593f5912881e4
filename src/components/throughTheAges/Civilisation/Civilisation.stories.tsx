import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { at } from '../../../catalogue/lists';
import { moments } from '../moments';
import { Civilisation, type CivilisationProps } from './Civilisation';

const meta = {
  title: 'Through the Ages/Board/Civilisation',
  component: Civilisation,
  tags: ['full'],
} satisfies Meta<typeof Civilisation>;
export default meta;
type Story = StoryObj<typeof meta>;

const civilisationIn = (moment: string, seat: number): CivilisationProps['civilisation'] =>
  at(moments.view(moment).state.board?.civilisations ?? [], seat);

export const Early: Story = {
  args: { civilisation: civilisationIn('first-cards', 0) },
  async play({ canvas }) {
    await expect(
      canvas.getByRole('button', { name: /^Agriculture 2 ouvriers 2 jetons/ }),
    ).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Religion sans ouvrier' })).toBeVisible();
  },
};

export const Late: Story = {
  args: { civilisation: civilisationIn('late-actions', 0) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Gouvernement$/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Fermer' }));
    await expect(canvas.getByRole('heading', { name: 'Merveilles' })).toBeVisible();
  },
};

/** Written: nobody resigns in the recording. */
export const Resigned: Story = {
  args: { civilisation: { ...civilisationIn('first-cards', 1), hasResigned: true } },
  async play({ canvas }) {
    await expect(canvas.getByText('A abandonné')).toBeVisible();
  },
};
