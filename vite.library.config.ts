import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import dts from 'vite-plugin-dts';
import manifest from './package.json' with { type: 'json' };
import { gameIcons } from './scripts/vite/gameIcons.ts';
import { compiledMessages } from './scripts/vite/messages.ts';

const PACKAGES = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

export default defineConfig({
  plugins: [
    react(),
    gameIcons(),
    compiledMessages(),
    dts({
      tsconfigPath: 'tsconfig.library.json',
      entryRoot: 'src',
      // Node's resolution asks for file extensions, which the plug-in does not add.
      beforeWriteFile: (filePath, content) => ({
        filePath,
        content: content.replace(/(from |import\()(['"])(\.[^'"]+)\2/g, '$1$2$3.js$2'),
      }),
    }),
  ],
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/library',
    target: browserslistToEsbuild(),
    minify: false,
    // It is the minifier that adds the prefixes and older syntax which the target needs.
    cssMinify: true,
    lib: {
      entry: ['src/components/index.ts', 'src/protocol/index.ts'],
      formats: ['es'],
      cssFileName: 'styles',
    },
    rolldownOptions: {
      checks: { pluginTimings: false },
      external: (id) => PACKAGES.some((name) => id === name || id.startsWith(`${name}/`)),
      // One file a module, so that a bundler leaves out whatever is not imported.
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
});
