import { defineConfig } from 'vite';

export default defineConfig({
  build: { ssr: 'simulator/cli/main.ts', outDir: 'dist/simulator', target: 'node20' },
  publicDir: false,
  logLevel: 'warn',
});
