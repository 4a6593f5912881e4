import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TempoSummary } from './TempoSummary';

const meta = {
  title: 'Frame/Options/TempoSummary',
  component: TempoSummary,
  tags: ['full'],
  args: { tempo: { pace: 'slow', turnLimitMs: 3 * 86_400_000, undo: false } },
} satisfies Meta<typeof TempoSummary>;
export default meta;

export const Slow: StoryObj<typeof meta> = {
  async play({ canvas }) {
    const values = canvas.getAllByRole('definition').map((line) => line.textContent);
    await expect(values).toEqual(['Sur plusieurs jours', expect.stringMatching(/^3.jours/), 'Non']);
  },
};
