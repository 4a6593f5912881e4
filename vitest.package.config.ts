import { defineConfig } from 'vitest/config';

// Real installs need the registry and minutes, so they run apart from `npm test`.
export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    globalSetup: 'tests/package/setUp.ts',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
