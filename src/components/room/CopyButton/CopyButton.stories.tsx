import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LINK } from '../../stories/room';
import { CopyButton } from './CopyButton';

const meta = {
  title: 'Frame/Room/CopyButton',
  component: CopyButton,
  tags: ['full'],
  args: { url: LINK, onCopy: fn(async () => true) },
} satisfies Meta<typeof CopyButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Copied: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Copier le lien' }));
    await expect(args.onCopy).toHaveBeenCalledWith(LINK);
    await expect(await canvas.findByRole('button', { name: 'Lien copié' })).toBeVisible();
  },
};

export const TheBrowserRefuses: Story = {
  args: { onCopy: fn(async () => false) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Copier le lien' }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent(LINK);
  },
};
