import { defineConfig } from 'vitest/config';
import { storiesProject } from './scripts/vite/storiesProject.ts';

export default defineConfig({
  test: { projects: [storiesProject(['./.storybook/screenshot.ts'])] },
});
