import { readdirSync } from 'node:fs';
import { relative } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { mergeConfig, type UserConfig } from 'vite';
import { precompress } from './scripts/vite/precompress.ts';
import base from './vite.config.ts';

// Each small file costs a request and compresses badly, so what is loaded together is kept together.
const EVERY_PAGE =
  /src\/(components\/(ui\/(Card|Scene|Token)|frame\/GameArt)\/|app\/usePageTitle|catalogue\/(games|french))/;
const EVERY_TABLE =
  /src\/(components\/(frame\/(?!MonitorScreen|Television|Timeline|Transport)|ui\/(?!Field|QrCode|ButtonRow))|app\/routes\/table\/GameRoute)/;

const STYLESHEETS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.scss'))
  .sort();
const classesByFile = new Map<string, string[]>();

/** A stylesheet's number and a class's number in it: short, unique, and the same in every build. */
function shortClassName(name: string, file: string): string {
  const classes = classesByFile.get(file) ?? [];
  if (!classes.includes(name)) classesByFile.set(file, [...classes, name]);
  const position = classes.includes(name) ? classes.indexOf(name) : classes.length;
  return `t${STYLESHEETS.indexOf(relative('src', file)).toString(36)}_${position.toString(36)}`;
}

export default mergeConfig(base, {
  plugins: [precompress()],
  css: { modules: { generateScopedName: shortClassName } },
  build: {
    outDir: 'dist/app',
    target: browserslistToEsbuild(),
    manifest: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      // The app takes only types and constants from the protocol, never its schemas.
      treeshake: { manualPureFunctions: ['v'], propertyReadSideEffects: false },
      output: {
        // The code holds hundreds of these names.
        assetFileNames: 'assets/[hash:6][extname]',
        chunkFileNames: 'assets/[hash:6].js',
        hashCharacters: 'base36',
        comments: false,
        codeSplitting: {
          groups: [
            // Only a static host's config is checked in the browser.
            { name: 'valibot', test: /node_modules\/valibot\//, priority: 4 },
            { name: 'shell', tags: ['$initial'], priority: 3 },
            { name: 'shell', test: EVERY_PAGE, priority: 2 },
            { name: 'table', test: EVERY_TABLE, priority: 1 },
          ],
        },
      },
    },
  },
} satisfies UserConfig);
