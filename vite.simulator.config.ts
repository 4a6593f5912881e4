import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    outDir: 'dist/simulator',
    target: 'node20',
    rolldownOptions: { input: ['simulator/cli/main.ts', 'simulator/bots/worker.ts'] },
  },
  publicDir: false,
  logLevel: 'warn',
});
