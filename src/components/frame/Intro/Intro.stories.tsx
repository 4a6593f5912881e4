import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { Intro } from './Intro';

const meta = {
  title: 'Frame/Phases/Intro',
  component: Intro,
  parameters: { stage: 'panel' },
  args: {
    gamekey: 'megawatt',
    positions: ['A', 'B', 'C', 'D'],
    onSeat: fn(),
    onStart: fn(),
    onLanguageChange: fn(),
  },
} satisfies Meta<typeof Intro>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AsTheHost: Story = {
  args: moments.view('intro'),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Place B joueur2' })).toBeDisabled();
    await expect(canvas.getByRole('button', { name: 'vert : pris' })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Place D Libre' }));
    await expect(args.onSeat).toHaveBeenLastCalledWith({ position: 3 });
    await userEvent.click(canvas.getByRole('button', { name: 'cyan' }));
    await expect(args.onSeat).toHaveBeenLastCalledWith({ color: 'cyan' });
    await userEvent.click(canvas.getByRole('button', { name: 'Lancer la partie' }));
    await expect(args.onStart).toHaveBeenCalledOnce();
    await userEvent.click(canvas.getByRole('button', { name: 'English' }));
    await expect(args.onLanguageChange).toHaveBeenLastCalledWith('en');
  },
};

export const AsAGuest: Story = {
  args: moments.view('intro-guest'),
  async play({ canvas }) {
    await expect(canvas.getByText('Veuillez attendre que la partie démarre')).toBeVisible();
    await expect(canvas.queryByRole('button', { name: 'Lancer la partie' })).toBeNull();
  },
};
