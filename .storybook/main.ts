import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { namedWithPhases } from '../workbench/docs/phases.ts';
import { survey } from './survey.ts';

const isTest = Boolean(process.env.VITEST);
const WORKBENCH = fileURLToPath(new URL('workbench.tsx', import.meta.url));

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.@(mdx|stories.tsx)', '../workbench/**/*.@(mdx|stories.tsx)'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  previewAnnotations: (entries = []) => (isTest ? entries : [...entries, WORKBENCH]),
  env: (env) => (isTest ? { ...env } : { ...env, STORYBOOK_FITS_SCREENS: '1' }),
  viteFinal: (vite) => ({ ...vite, plugins: [...(vite.plugins ?? []), survey()] }),
  experimental_indexers: (indexers = []) =>
    indexers.map((indexer) => ({
      ...indexer,
      createIndex: async (...file) => namedWithPhases(await indexer.createIndex(...file)),
    })),
  // Reading prop types is for the docs, and only slows the tests.
  typescript: { reactDocgen: isTest ? false : 'react-docgen' },
  features: {
    // With React's `act`, a `play` function sees each render finished, as it does in the tests.
    developmentModeForBuild: true,
    // The toolbar has a screen size of its own: see `FittedCanvas`.
    viewport: false,
    backgrounds: false,
    sidebarOnboardingChecklist: false,
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
