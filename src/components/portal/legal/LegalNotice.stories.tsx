import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LegalNotice } from './LegalNotice';

const meta = {
  title: 'Portal/Pages/LegalNotice',
  component: LegalNotice,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof LegalNotice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PartlyFilledIn: Story = { args: { publisher: { email: 'contact@tablee.example' } } };
export const WithTheSwitch: Story = {
  args: { onLanguageChange: fn() },
  async play({ args, canvas, userEvent }) {
    for (const credit of [
      'D’après Funkenschlag (Power Grid), de Friedemann Friese.',
      'D’après le jeu d’Antoine Bauza.',
      'D’après le jeu de Vlaada Chvátil.',
    ])
      await expect(canvas.getByText(credit)).toBeInTheDocument();
    await userEvent.click(canvas.getByRole('button', { name: 'English' }));
    await expect(args.onLanguageChange).toHaveBeenCalledWith('en');
  },
};
