import { realpathSync } from 'node:fs';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { ConfigEnv, TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { findChromium } from '../chromium.mjs';

export const STORY_DEPENDENCIES = [
  '{src,workbench}/**/*.stories.tsx',
  '.storybook/preview.tsx',
  '.storybook/reactIsIdle.ts',
  'src/app/main.tsx',
];

export function inChromium(): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    connectTimeout: 180_000,
    provider: playwright({
      launchOptions: { executablePath: findChromium() },
      // Larger than any story, which Vitest would otherwise scale down.
      contextOptions: { reducedMotion: 'reduce', viewport: { width: 2600, height: 1500 } },
    }),
    instances: [{ browser: 'chromium' }],
  };
}

/** Runs every story in Chromium, with its `play` function and, unless `--mode quick`, axe. */
export function storiesProject(
  { mode }: ConfigEnv,
  setupFiles: string[] = [],
): TestProjectInlineConfiguration {
  // A story tagged `full` is left out of `npm test`, and has no baseline.
  const isSample = mode === 'quick' || process.env.FOR_BASELINES !== undefined;
  return {
    extends: './vite.config.ts',
    plugins: [storybookTest({ tags: { exclude: isSample ? ['full'] : [] } })],
    // Found late, a dependency would reload the page in the middle of a run.
    optimizeDeps: {
      entries: STORY_DEPENDENCIES,
    },
    // The visual test lends an older commit this checkout's packages, through a link.
    server: { fs: { allow: [process.cwd(), realpathSync('node_modules')] } },
    test: {
      name: 'stories',
      setupFiles,
      env: { PROJECT_ROOT: process.cwd(), SKIP_A11Y: mode === 'quick' ? '1' : '' },
      isolate: false,
      testTimeout: 120_000,
      browser: inChromium(),
    },
  };
}
