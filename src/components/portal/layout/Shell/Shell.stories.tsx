import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atSize } from '../../../stories/screens';
import { Home } from '../../studio/Home/Home';
import { Shell } from './Shell';

const meta = {
  title: 'Portal/Pages/Shell',
  component: Shell,
  parameters: { stage: 'screen' },
  args: { path: '/', children: <Home />, onLanguageChange: fn() },
} satisfies Meta<typeof Shell>;
export default meta;
type Story = StoryObj<typeof meta>;

const ADMIN = { username: 'admin', admin: true, canPlay7wonders: true };

export const SignedOut: Story = {
  globals: atSize('desktop'),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('link', { name: 'Login' })).toBeVisible();
    await expect(canvas.queryByRole('link', { name: 'Board Games' })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Français' }));
    await expect(args.onLanguageChange).toHaveBeenCalledWith('fr');
    window.scrollTo(0, 0);
  },
};
export const InFrench: Story = {
  globals: { ...atSize('tablet'), language: 'fr' },
  args: { user: ADMIN },
};
export const MenuOnAPhone: Story = {
  args: { user: ADMIN },
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('link', { name: 'Logout' })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Menu' }));
    for (const name of ['RTS Ultra Myth', 'Board Games', 'Admin', 'Logout'])
      await expect(canvas.getByRole('link', { name })).toBeVisible();
  },
};

export const WithTheAccountsLink: Story = {
  tags: ['full'],
  args: { user: { username: 'joueur1', canPlay7wonders: true }, accountHref: '/account' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Menu' }));
    await expect(canvas.getByRole('link', { name: 'joueur1 My account' })).toHaveAttribute(
      'href',
      '/account',
    );
  },
};
