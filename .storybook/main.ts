import type { StorybookConfig } from '@storybook/react-vite';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.@(mdx|stories.tsx)', '../workbench/**/*.@(mdx|stories.tsx)'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  // Reading prop types is for the docs, and only slows the tests.
  typescript: { reactDocgen: process.env.VITEST ? false : 'react-docgen' },
  // With React's `act`, a `play` function sees each render finished, as it does in the tests.
  features: { developmentModeForBuild: true },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
