import { defineConfig, mergeConfig } from 'vitest/config';
import { inChromium, STORY_DEPENDENCIES } from './scripts/vite/storiesProject.ts';
import shared from './vite.config.ts';

export default mergeConfig(
  shared,
  defineConfig({
    cacheDir: 'node_modules/.cache/small-screens',
    optimizeDeps: { entries: [...STORY_DEPENDENCIES, 'scripts/smallScreens/*.tsx'] },
    test: {
      include: ['scripts/smallScreens/*.check.tsx'],
      env: {
        PROJECT_ROOT: process.cwd(),
        ONLY_PATHS: process.env.ONLY_PATHS ?? '',
        PICTURES: process.env.PICTURES ?? '',
      },
      reporters: 'dot',
      silent: true,
      testTimeout: 120_000,
      browser: inChromium(),
    },
  }),
);
