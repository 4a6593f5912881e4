import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findChromium } from './scripts/chromium.mjs';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: './vite.config.ts',
        test: {
          name: 'node',
          include: ['{src,simulator,tests}/**/*.test.{ts,tsx}'],
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 10 } },
        },
      },
      {
        extends: './vite.config.ts',
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          isolate: false,
          testTimeout: 120_000,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({
              launchOptions: { executablePath: findChromium() },
              contextOptions: { reducedMotion: 'reduce', viewport: { width: 2000, height: 1200 } },
            }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
