import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { VerificationBanner } from '../../accounts/VerificationBanner/VerificationBanner';
import { CurrentGame } from '../../lobby/CurrentGame/CurrentGame';
import { Home } from './Home';

const meta = {
  title: 'Portal/Pages/Home',
  component: Home,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof Home>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnAPhone: Story = {};
export const WithBothBanners: Story = {
  args: {
    banners: (
      <>
        <VerificationBanner email="joueur1@tablee.example" onResend={fn()} />
        <CurrentGame gamekey="megawatt" href="#play" />
      </>
    ),
  },
};
