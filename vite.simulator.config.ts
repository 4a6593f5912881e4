import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    outDir: 'dist/simulator',
    target: 'node20',
    rolldownOptions: {
      input: {
        main: 'simulator/cli/main.ts',
        worker: 'simulator/bots/worker.ts',
        server: 'simulator/server.ts',
        testing: 'simulator/testing/index.ts',
      },
    },
  },
  publicDir: false,
  logLevel: 'warn',
});
