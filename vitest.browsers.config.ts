import { mergeConfig } from 'vitest/config';
import base from './vite.config.ts';

// Other browsers need programs that few machines have, so they run apart from every other test.
export default mergeConfig(base, {
  test: {
    include: ['tests/browsers/*.journey.ts'],
    // Selenium is always given a driver. Should it look for one, it neither downloads nor reports.
    env: { SE_OFFLINE: 'true', SE_AVOID_STATS: 'true' },
    reporters: ['verbose'],
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
