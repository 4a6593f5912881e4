import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atSize } from '../../../stories/screens';
import { MonitorSetup } from './MonitorSetup';

const meta = {
  title: 'Portal/Lobby/MonitorSetup',
  component: MonitorSetup,
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
  args: {
    gamekeys: ['terraforming', 'megawatt', 'sevenWonders', 'heliopolis'],
    backHref: '#lobby',
    onSubmit: fn(),
  },
} satisfies Meta<typeof MonitorSetup>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Games: Story = {};
export const ByRemoteControl: Story = {
  async play({ args, userEvent }) {
    await userEvent.keyboard('{ArrowRight}{Enter}{ArrowRight}{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      gamekey: 'megawatt',
      seats: 3,
      monitor: true,
    });
  },
};
export const WithTablesToResume: Story = {
  args: {
    message: 'That table was closed: nobody was playing at it any more.',
    tables: (['terraforming', 'sevenWonders', 'heliopolis'] as const).map((gamekey, index) => ({
      gamekey,
      gameId: `K7MW${index + 2}`,
      href: `#${gamekey}`,
    })),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Resume Terraforming · K7MW2' })).toHaveFocus();
  },
};
