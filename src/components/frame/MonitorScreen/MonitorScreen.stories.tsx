import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { atSize, INVITATION } from '../../stories/screens';
import { MonitorScreen } from './MonitorScreen';

const meta = {
  title: 'Frame/Television/MonitorScreen',
  component: MonitorScreen<MegawattState, MegawattAction>,
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
  args: { game: megawatt, invitation: INVITATION, backHref: '#monitor', onStart: fn() },
} satisfies Meta<typeof MonitorScreen<MegawattState, MegawattAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Gathering: Story = {
  args: { state: moments.view('intro').state },
  async play({ args, userEvent }) {
    await userEvent.keyboard('{ArrowLeft}{ArrowRight}{Enter}');
    await expect(args.onStart).toHaveBeenCalledOnce();
  },
};
export const Results: Story = { args: { state: moments.view('game-won').state } };
