import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atSize } from '../../../stories/screens';
import { PRODUCTS } from '../products';
import { ProductPage } from './ProductPage';

const meta = {
  title: 'Portal/Pages/ProductPage',
  component: ProductPage,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof ProductPage>;
export default meta;
type Story = StoryObj<typeof meta>;

const links = {
  appStore: 'https://store.example/ios',
  googlePlay: 'https://store.example/android',
  macLauncher: '/launcher.dmg',
};

export const KillingZeusOnAnIPad: Story = {
  globals: atSize('tablet'),
  args: {
    product: 'killingZeus',
    platform: 'ios',
    links,
    pictures: [{ src: PRODUCTS.killingZeus.art, alt: 'Zeus above the clouds' }],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'App Store' })).toHaveAttribute(
      'href',
      links.appStore,
    );
  },
};
export const NothingConfigured: Story = {
  args: { product: 'killingZeus', platform: 'android' },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Google Play · coming soon' })).toBeDisabled();
    await expect(canvas.getByText('Pictures are coming soon.')).toBeVisible();
  },
};
export const UltraMythOnAMac: Story = {
  globals: atSize('desktop'),
  args: { product: 'ultraMyth', platform: 'mac', links },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Launcher for Mac' })).toHaveAttribute(
      'data-variant',
      'primary',
    );
  },
};
