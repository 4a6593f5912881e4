import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { SoundSwitch } from './SoundSwitch';

const meta = {
  title: 'Frame/Parts/SoundSwitch',
  component: SoundSwitch,
  args: { isOn: true, onChange: fn() },
} satisfies Meta<typeof SoundSwitch>;
export default meta;

export const On: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('switch', { name: 'Sons du jeu', checked: true }));
    await expect(args.onChange).toHaveBeenLastCalledWith(false);
  },
};
