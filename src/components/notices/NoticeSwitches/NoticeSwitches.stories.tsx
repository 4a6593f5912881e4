import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { NoticeSwitches } from './NoticeSwitches';

const meta = {
  title: 'Frame/Parts/NoticeSwitches',
  component: NoticeSwitches,
  args: { push: 'on', mail: 'off', onPushChange: fn(), onMailChange: fn() },
} satisfies Meta<typeof NoticeSwitches>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PushWithoutMail: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox', { name: /cet appareil/, checked: true }));
    await expect(args.onPushChange).toHaveBeenLastCalledWith(false);
    await userEvent.click(canvas.getByRole('checkbox', { name: /e-mail/, checked: false }));
    await expect(args.onMailChange).toHaveBeenLastCalledWith(true);
  },
};

export const BlockedAndUnverified: Story = {
  tags: ['full'],
  args: { push: 'blocked', mail: 'unverified' },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('bloque les notifications');
    await expect(canvas.getByText(/confirmez d’abord votre adresse/)).toBeVisible();
    await expect(canvas.queryByRole('checkbox')).toBeNull();
  },
};

export const NothingWentThrough: Story = {
  tags: ['full'],
  globals: { language: 'en' },
  args: { push: 'failed', mail: 'on', isMailUnsaved: true },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('could not subscribe');
    await expect(canvas.getByRole('alert')).toHaveTextContent('was not saved');
  },
};

export const AtATableOnAnIPhone: Story = {
  tags: ['full'],
  args: { push: 'needsInstall', mail: 'on', onPushChange: undefined },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Sur l’écran d’accueil');
    await expect(canvas.getByRole('checkbox')).toBeChecked();
  },
};
