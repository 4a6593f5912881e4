import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Segmented } from './Segmented';

const meta = {
  title: 'UI/Controls/Segmented',
  component: Segmented,
  parameters: {
    usage: {
      when: 'For a setting with two to five short values.',
      do: 'Explain the current value in `note`.',
      dont: 'Use it to change what a screen shows. That is `Tabs`.',
    },
  },
  args: {
    label: 'Seats',
    value: 3,
    choices: [2, 3, 4, 5].map((value) => ({ value, label: value, disabled: value === 2 })),
    note: 'Three players are already seated.',
    onChange: fn(),
  },
} satisfies Meta<typeof Segmented>;
export default meta;

export const Seats: StoryObj<typeof meta> = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('radiogroup', { name: 'Seats' })).toHaveAccessibleDescription(
      'Three players are already seated.',
    );
    await expect(canvas.getByRole('radio', { name: '2' })).toBeDisabled();
    await expect(canvas.getByRole('radio', { name: '3' })).toBeChecked();
    await userEvent.click(canvas.getByRole('radio', { name: '5' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(5);
  },
};
