import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gameIcons } from './scripts/vite/gameIcons.ts';

// What development, Storybook, the tests and the app's build share.
export default defineConfig({ plugins: [react(), gameIcons()], logLevel: 'warn' });
