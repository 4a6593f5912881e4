import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gameIcons } from './scripts/vite/gameIcons.ts';
import { precompress } from './scripts/vite/precompress.ts';

export default defineConfig({
  plugins: [react(), gameIcons(), precompress()],
  build: { outDir: 'dist/app', manifest: true, assetsInlineLimit: 0, reportCompressedSize: false },
  logLevel: 'warn',
});
