import browserslistToEsbuild from 'browserslist-to-esbuild';
import { mergeConfig, type UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import base from './vite.config.ts';

export default mergeConfig(base, {
  // A `.gz` and a `.br` beside each text asset, which the server sends as they are.
  plugins: [
    compression({ include: /^assets\/.*\.(js|css|svg)$/, algorithms: ['gzip', 'brotliCompress'] }),
  ],
  build: {
    outDir: 'dist/app',
    target: browserslistToEsbuild(),
    manifest: true,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Drops the schemas that sit beside the protocol's constants, and valibot with them. They
      // weigh 3.7 kB, which takes Terraforming just past its 230.
      treeshake: { manualPureFunctions: ['v'], propertyReadSideEffects: false },
    },
  },
} satisfies UserConfig);
