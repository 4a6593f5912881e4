import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { storiesProject } from './scripts/vite/storiesProject.ts';
import tsconfig from './tsconfig.json' with { type: 'json' };

export default defineConfig((env) => ({
  test: {
    tags: [
      { name: 'full', description: 'Left out of `npm test`, and run by `npm run test:full`.' },
    ],
    projects: [
      {
        extends: './vite.config.ts',
        // The template imports the package by its name.
        resolve: {
          alias: Object.entries(tsconfig.compilerOptions.paths).map(([name, [file = '']]) => ({
            find: new RegExp(`^${name}$`),
            replacement: resolve(file),
          })),
        },
        oxc: { jsx: { development: false } },
        test: {
          name: 'node',
          include: ['{src,simulator,workbench,template,tests}/**/*.test.{ts,tsx}'],
          exclude: ['tests/package/**', '**/node_modules/**'],
          setupFiles: ['tests/support/cheapHashes.ts', 'tests/support/forgetOutsideGames.ts'],
          isolate: false,
          // React draws the recorded states several times faster without its checks.
          env: { NODE_ENV: 'production' },
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 10 } },
        },
      },
      storiesProject(env),
    ],
  },
}));
