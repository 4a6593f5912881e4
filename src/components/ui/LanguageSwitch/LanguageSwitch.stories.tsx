import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LanguageSwitch } from './LanguageSwitch';

const meta = {
  title: 'UI/Controls/LanguageSwitch',
  component: LanguageSwitch,
  parameters: {
    usage: {
      when: 'Wherever a reader first meets a page or a table.',
      do: 'Keep each language’s name in that language.',
      dont: 'Replace the names with flags.',
    },
  },
  args: { language: 'en', onChange: fn() },
} satisfies Meta<typeof LanguageSwitch>;
export default meta;

export const InEnglish: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { current: true })).toHaveTextContent('English');
    await userEvent.click(canvas.getByRole('button', { name: 'Français' }));
    await expect(args.onChange).toHaveBeenCalledWith('fr');
  },
};
