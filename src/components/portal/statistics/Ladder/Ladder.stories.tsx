import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { LADDER } from '../../../stories/statistics';
import { Ladder } from './Ladder';

const meta = {
  title: 'Portal/Lobby/Ladder',
  component: Ladder,
  args: { entries: LADDER, userId: 'joueur1', statsHref: '#stats' },
} satisfies Meta<typeof Ladder>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SampleData: Story = { globals: { language: 'fr' } };
export const SortedAndRoundedDown: Story = {
  args: {
    entries: [1480.9, 1612.7, 1500, 1500, 1390.2].map((ELO, index) => ({
      _id: `joueur${index + 1}`,
      username: index === 1 ? 'a-player-with-a-very-long-name' : `joueur${index + 1}`,
      ELO,
      nbGame: index + 1,
    })),
  },
  async play({ canvas }) {
    const lines = canvas.getAllByRole('listitem');
    await expect(lines[0]).toHaveTextContent('1612 · 2 games');
    await expect(lines[2]).toHaveAttribute('data-position', '2');
    await expect(lines[3]).toHaveTextContent('4 joueur1 (you) 1 game 1480');
  },
};
export const TheTopOfALongOne: Story = {
  tags: ['full'],
  args: {
    userId: 'far',
    own: { _id: 'far', username: 'joueur9', ELO: 1402.5, nbGame: 12, position: 4312 },
    onMore: fn(),
  },
  async play({ canvas, args }) {
    await expect(canvas.getAllByRole('listitem').at(-1)).toHaveTextContent(
      '4312 joueur9 (you) 12 games 1402',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Show more' }));
    await expect(args.onMore).toHaveBeenCalledOnce();
  },
};
export const OfEachGame: Story = {
  tags: ['full'],
  args: {
    gamekey: 'megawatt',
    gamekeys: ['terraforming', 'megawatt', 'sevenWonders', 'heliopolis'],
    onGameChange: fn(),
  },
  async play({ canvas, args }) {
    await expect(canvas.getByRole('tab', { selected: true })).toHaveTextContent('Megawatt');
    await expect(canvas.queryByRole('link', { name: 'Stats' })).toBeNull();
    await userEvent.click(canvas.getByRole('tab', { name: '7 Wonders' }));
    await expect(args.onGameChange).toHaveBeenLastCalledWith('sevenWonders');
  },
};
export const Empty: Story = {
  args: { entries: [] },
  async play({ canvas }) {
    await expect(canvas.getByText('No ladder yet')).toBeVisible();
  },
};

export const Loading: Story = {
  tags: ['full'],
  args: { entries: undefined },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Loading/)).toBeVisible();
  },
};

export const Failure: Story = {
  tags: ['full'],
  args: { entries: undefined, hasFailed: true, error: 'Unauthorized' },
  async play({ canvas }) {
    await expect(await canvas.findByText(/session has expired/)).toBeVisible();
  },
};
