import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { SevenWondersAction, SevenWondersState } from '../../protocol/sevenWonders';
import { MonitorScreen } from '../frame/MonitorScreen/MonitorScreen';
import { atSize } from '../stories/screens';
import { sevenWonders } from './game';
import { moments } from './moments';

const meta = {
  title: 'Seven Wonders/Screen/MonitorScreen',
  component: MonitorScreen<SevenWondersState, SevenWondersAction>,
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
  args: { game: sevenWonders },
} satisfies Meta<typeof MonitorScreen<SevenWondersState, SevenWondersAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

const fitsWithoutScrolling: Story['play'] = async ({ canvas }) => {
  await document.fonts.ready;
  const board = canvas.getByRole('list', { name: 'Cités' }).parentElement;
  await expect(board?.offsetHeight).toBeLessThanOrEqual(board?.parentElement?.clientHeight ?? 0);
};

export const SevenCities: Story = {
  args: { state: moments.view('last-turn').state },
  play: fitsWithoutScrolling,
};
export const ThreeCities: Story = {
  args: { state: moments.view('three-cities').state },
  play: fitsWithoutScrolling,
};
export const GameOver: Story = { args: { state: moments.view('game-over').state } };
