import { createHash } from 'node:crypto';
import { basename, relative, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import dts from 'vite-plugin-dts';
import manifest from './package.json' with { type: 'json' };
import { boxed } from './scripts/library/boxed.ts';
import { besideItsModule } from './scripts/library/declarations.ts';
import { moments } from './scripts/library/moments.ts';
import { ownStyles } from './scripts/library/styles.ts';
import { gameIcons } from './scripts/vite/gameIcons.ts';
import { compiledMessages } from './scripts/vite/messages.ts';

const PACKAGES = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** In `dist/library`, the folders of `src` stand beside these. */
const BESIDE_SRC = /^(simulator|workbench)\//;

/** The source of each of package.json's `exports` that is in `dist/library`. */
const ENTRIES = Object.values(manifest.exports)
  .flatMap((target) => (typeof target === 'string' ? [] : target.default))
  .filter((file) => file.startsWith('./dist/library/'))
  .map((file) => file.replace(/^.\/dist\/library\/(.*)js$/, '$1ts'))
  .map((file) => (BESIDE_SRC.test(file) ? file : `src/${file}`))
  // A game's moments come from its fixtures.
  .filter((file) => !file.endsWith('/moments.ts'));

const fingerprint = (file: string): string =>
  createHash('sha1').update(relative('.', file)).digest('hex').slice(0, 6);

export default defineConfig({
  plugins: [
    react(),
    gameIcons(),
    compiledMessages(),
    moments(),
    ownStyles(),
    {
      // Lets a bundler drop the components of an entry that are not imported.
      name: 'pure-wrappers',
      renderChunk: (code) =>
        code.replace(/= (?=(themed|themedInPlace|boxed)\()/g, '= /* @__PURE__ */ '),
    },
    dts({
      tsconfigPath: 'tsconfig.library.json',
      entryRoot: '.',
      beforeWriteFile: besideItsModule,
    }),
  ],
  base: './',
  resolve: { alias: { '../styles/global.scss': resolve('src/components/guest/base.scss') } },
  css: {
    // `guest/base.scss` knows the library's elements by these names.
    modules: { generateScopedName: (name, file) => `${name}_tablee_${fingerprint(file)}` },
    postcss: { plugins: [boxed] },
  },
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/library',
    target: browserslistToEsbuild(),
    minify: false,
    // It is the minifier that adds the prefixes and older syntax which the target needs.
    cssMinify: true,
    cssCodeSplit: true,
    lib: { entry: ENTRIES, formats: ['es'] },
    rolldownOptions: {
      checks: { pluginTimings: false },
      external: (id) =>
        id.startsWith('#') || PACKAGES.some((name) => id === name || id.startsWith(`${name}/`)),
      // One file a module, so that a bundler leaves out whatever is not imported.
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        // A sheet that kept `.module` in its name would be scoped again by the next bundler.
        assetFileNames: ({ names: [name = ''] }) =>
          name.endsWith('.css')
            ? `styles/${name.replace(/^components\/(guest\/)?|\.module|\.scss/g, '')}`
            : `assets/${basename(name)}`,
      },
    },
  },
});
