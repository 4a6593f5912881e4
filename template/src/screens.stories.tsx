import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { GameScreen, MonitorScreen } from 'tablee';
import { Playground } from 'tablee/workbench';
import follow from '../fixtures/moments/my-game/follow.json';
import lead from '../fixtures/moments/my-game/lead.json';
import results from '../fixtures/moments/my-game/results.json';
import { rules } from './rules';
import { screens } from './screens';
import type { Play, View } from './wire';

const meta = {
  title: 'My Game',
  component: GameScreen<View, Play>,
  parameters: { layout: 'fullscreen' },
  args: { game: screens, onAction: fn(), ...seenIn(lead) },
} satisfies Meta<typeof GameScreen<View, Play>>;
export default meta;
type Story = StoryObj<typeof meta>;

/** The README says how to cut a moment from a recording. */
function seenIn(moment: { state: unknown; viewer: { userId: string } }): {
  state: View;
  userId: string;
} {
  return { state: moment.state as View, userId: moment.viewer.userId };
}

export const Lead: Story = {};

export const MustFollow: Story = { args: seenIn(follow) };

export const Results: Story = { args: seenIn(results) };

export const Television: Story = {
  render: () => <MonitorScreen game={screens} state={seenIn(follow).state} />,
};

/** The real rules and bots, with no server. */
export const PlayIt: Story = { render: () => <Playground rules={rules} game={screens} /> };
