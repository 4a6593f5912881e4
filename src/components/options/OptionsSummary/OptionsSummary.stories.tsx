import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Dialog } from '../../ui/Dialog/Dialog';
import { OptionsSummary } from './OptionsSummary';

const meta = {
  title: 'Frame/Options/OptionsSummary',
  component: OptionsSummary,
  args: { gamekey: 'terraforming' },
} satisfies Meta<typeof OptionsSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

const lines = (): unknown[] => screen.queryAllByRole('definition').map((line) => line.textContent);

export const NotRated: Story = {
  args: { options: { map: 'elysium', draft: false, beginner: true } },
  globals: { theme: 'terraforming' },
  play: async ({ canvas }) => {
    await expect(lines()).toEqual([
      'Elysium',
      'Ère des corporations, Préludes, Vénus, Corporation débutante',
      'Draft, Gouvernement mondial',
    ]);
    await expect(canvas.getByText('Partie non classée.')).toBeVisible();
  },
};

export const DefaultsOnPaper: Story = {
  tags: ['full'],
  args: { language: 'en' },
  render: (args) => (
    <Dialog title="Options" onClose={fn()}>
      <OptionsSummary {...args} />
    </Dialog>
  ),
  play: async () => {
    await expect(lines()[0]).toBe('Tharsis');
    await expect(screen.queryByText(/not rated/)).toBeNull();
  },
};

export const UnknownGame: Story = {
  tags: ['full'],
  args: { gamekey: 'chess', options: { clock: true } },
  play: async () => {
    await expect(lines()).toEqual([]);
  },
};
