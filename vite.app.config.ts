import browserslistToEsbuild from 'browserslist-to-esbuild';
import { mergeConfig, type UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { checkedMessages, compiledMessages } from './scripts/vite/messages.ts';
import { shortClassNames } from './scripts/vite/shortClassNames.ts';
import { webSocketsOnly } from './scripts/vite/webSocketsOnly.ts';
import base from './vite.config.ts';

/**
 * Left alone, a table is some sixty files, most of them too small to compress: 5 kB more. A module
 * goes to the first group that takes it, with what it imports.
 */
const CHUNKS = [
  // Only the check of `/config.json` runs it, and that is fetched when there is one to make.
  { name: 'valibot', test: /node_modules\/valibot\// },
  { name: 'start', tags: ['$initial' as const] },
  {
    name: 'pieces',
    test: /\/ui\/(?!Carousel|Confirmation|Dialog|Enlargeable|Field|Podium|QrCode|Segmented|Tabs|Zoomable)|GameArt|usePageTitle/,
  },
  {
    name: 'controls',
    test: /\/ui\/(Confirmation|Dialog|Enlargeable|Tabs)\/|\/socket\/connect|\/components\/frame\/text/,
  },
  {
    name: 'table',
    test: /\/components\/frame\/(?!Monitor|Television|Timeline|Transport|CatchUp\/)|\/alerts\/|\/(useTable|useGame|GameRoute|Zoomable|catalogue\/moves)\./,
  },
];

export default mergeConfig(base, {
  // A `.gz` and a `.br` beside each text asset, which the server sends as they are.
  plugins: [
    checkedMessages(),
    compiledMessages(),
    webSocketsOnly(),
    compression({ include: /^assets\/.*\.(js|css|svg)$/, algorithms: ['gzip', 'brotliCompress'] }),
  ],
  css: { modules: { generateScopedName: shortClassNames() } },
  build: {
    outDir: 'dist/app',
    target: browserslistToEsbuild(),
    modulePreload: {
      // Only Safari 16 lacks it, and then loads the same files a little later.
      polyfill: false,
      // The entry is running already, and Firefox reports its preload as an error.
      resolveDependencies: (_file, files) => files.filter((file) => !/\/index-.+\.js$/.test(file)),
    },
    manifest: true,
    rolldownOptions: {
      output: {
        // A turn's code names hundreds of files, and a hash does not compress.
        chunkFileNames: 'assets/[name]-[hash:7].js',
        assetFileNames: 'assets/[name]-[hash:6][extname]',
        codeSplitting: {
          groups: CHUNKS.map((group, index) => ({ ...group, priority: CHUNKS.length - index })),
        },
      },
      checks: { pluginTimings: false },
      // Drops the schemas that sit beside the protocol's constants (3.7 kB), and the parts of Radix
      // that only its `__name` calls refer to (4.3 kB). Either takes Terraforming past its 230.
      treeshake: { manualPureFunctions: ['v', '__name'], propertyReadSideEffects: false },
    },
  },
} satisfies UserConfig);
