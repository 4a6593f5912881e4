import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { moments } from '../../megawatt/moments';
import { withTempo } from '../../stories/tempo';
import { Presence } from './Presence';

const view = moments.view('raise');
const owner = view.userId;

const meta = {
  title: 'Frame/Parts/Presence',
  component: Presence,
  args: { state: withTempo(view, { away: [] }).state, owner, isWorded: true },
} satisfies Meta<typeof Presence>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Online: Story = {
  async play({ canvas }) {
    await expect(canvas.getByText('en ligne')).toBeVisible();
  },
};

export const OfflineAsADot: Story = {
  tags: ['full'],
  args: { state: withTempo(view, { away: [owner] }).state, isWorded: false },
  async play({ canvas }) {
    await expect(canvas.getByRole('img', { name: 'hors ligne' })).toBeVisible();
  },
};

export const AwayFromASlowTable: Story = {
  tags: ['full'],
  args: { state: withTempo(view, { away: [owner], pace: 'slow' }).state },
  async play({ canvas }) {
    await expect(canvas.getByText('ailleurs')).toBeVisible();
  },
};
