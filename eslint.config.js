import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import importSort from 'eslint-plugin-simple-import-sort';
import storybook from 'eslint-plugin-storybook';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**'];
const WIRING = ['swr', 'swr/*', 'socket.io*', 'react-router*'];
const REACT = ['react', 'react/*', 'react-dom', 'react-dom/*'];

/** From the top down. A folder imports from its own tier and from those below it. */
const SIMULATOR_TIERS = [
  ['cli', 'testing'],
  ['http', 'socket', 'console', 'monitoring'],
  ['accounts', 'demo', 'hunt', 'mail', 'notices', 'preview', 'recordings', 'scaffold', 'tuning'],
  ['tables'],
  ['bots', 'ladder'],
  ['store'],
  ['engine'],
];
const BROWSER = ['components', 'app', 'workbench'];
const ABOVE_ENGINE = SIMULATOR_TIERS.flat().filter((folder) => folder !== 'engine');
/** The files that put the simulator together, and so know every tier. */
const ASSEMBLY = ['housekeeping', 'server', 'services', 'simulator', 'site'];
/** The workbench runs the engine in a page, and dresses its states as a recording does. */
const NEEDS_A_SERVER = [
  'app',
  ...ASSEMBLY.filter((name) => name !== 'simulator'),
  ...ABOVE_ENGINE.filter((name) => name !== 'recordings'),
];
const IMPURE = [...REACT, ...WIRING, 'node:*'];
/** Rules give phrases, and word nothing. */
const WORDING = ['**/messages/*', '**/terms', '**/words', '**/describe'];

/** Keeps `files` from importing the named folders and packages. */
const boundary = (files, folders, packages = []) => ({
  files,
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(src/|simulator/)?(${folders.join('|')})(/|$)`,
            message: 'Imports point one way: see "Layers" in docs/architecture.md.',
          },
          { group: packages, message: 'This layer stays free of that dependency.' },
        ],
      },
    ],
  },
});

const tierBoundaries = SIMULATOR_TIERS.map((tier, depth) => {
  const above = SIMULATOR_TIERS.slice(0, depth).flat();
  const isBelowRoutes = above.includes('http');
  const namesNoGame = tier.some((folder) => ['tables', 'store', 'engine'].includes(folder));
  return boundary(
    tier.map((folder) => `simulator/${folder}/**`),
    [...BROWSER, ...above, ...(isBelowRoutes ? ASSEMBLY : []), ...(namesNoGame ? ['games'] : [])],
    tier.includes('engine') ? IMPURE : REACT,
  );
});

const forbidGlobals = (files, names, message) => ({
  files,
  // A timeline story loads its recording.
  ignores: [...TESTS, 'src/components/stories/timeline.tsx'],
  rules: {
    'no-restricted-globals': ['error', ...names.map((name) => ({ name, message }))],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Chance comes from a seed.' },
      ...names.map((property) => ({ object: 'window', property, message })),
    ],
  },
});

export default defineConfig(
  globalIgnores(['dist', 'data', 'storybook-static', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  tseslint.configs.stylistic,
  storybook.configs['flat/recommended'],
  {
    plugins: { 'import-sort': importSort },
    rules: {
      eqeqeq: 'error',
      'import-sort/imports': ['error', { groups: [['^node:', '^@?\\w', '^\\.', '^\\u0000']] }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['{src,workbench}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.strict],
    rules: {
      // A keyboard can only scroll what it can focus.
      'jsx-a11y/no-noninteractive-tabindex': [
        'error',
        { roles: ['tabpanel', 'region', 'group', 'log'] },
      ],
    },
  },
  {
    // What runs in a browser must run in those of .browserslistrc.
    files: ['src/**/*.{ts,tsx}', 'public/*.js'],
    ignores: [...TESTS, '**/*.stories.tsx', 'src/components/stories/**'],
    extends: [compat.configs['flat/recommended'], es.configs['flat/restrict-to-es2022']],
    settings: {
      // Without types, a method is known by its name alone.
      'es-x': { aggressive: true },
      // These are only called where the browser has them.
      polyfills: ['navigator.vibrate', 'navigator.wakeLock'],
    },
    rules: {
      'es-x/no-array-prototype-findlast-findlastindex': 'off',
      // These share their names with methods of ours or of arrays. The type checker refuses them.
      'es-x/no-resizable-and-growable-arraybuffers': 'off',
      'es-x/no-set-prototype-union': 'off',
      ...Object.fromEntries(
        Object.keys(es.rules)
          .filter((name) => name.startsWith('no-iterator-prototype-'))
          .map((name) => [`es-x/${name}`, 'off']),
      ),
    },
  },
  boundary(
    ['src/protocol/**'],
    ['catalogue', 'components', 'app', 'simulator', 'workbench'],
    [...REACT, ...WIRING, 'node:*'],
  ),
  boundary(
    ['src/catalogue/**'],
    ['components', 'app', 'simulator', 'workbench'],
    [...REACT, ...WIRING, 'node:*'],
  ),
  boundary(['src/components/**'], ['app', 'simulator', 'workbench'], [...WIRING, 'node:*']),
  boundary(['src/app/**'], ['simulator', 'workbench'], ['node:*', '*.scss']),
  boundary(['workbench/**'], NEEDS_A_SERVER, [...WIRING, 'node:*']),
  boundary(
    ['workbench/index.ts', 'workbench/Playground/**'],
    [...NEEDS_A_SERVER, 'games'],
    [...WIRING, 'node:*', 'storybook', 'storybook/*', '@storybook/*'],
  ),
  boundary(['simulator/**'], BROWSER, REACT),
  tierBoundaries,
  boundary(
    ['simulator/games/**'],
    [...BROWSER, ...ABOVE_ENGINE, ...ASSEMBLY],
    [...IMPURE, ...WORDING],
  ),
  forbidGlobals(
    ['src/components/**'],
    ['fetch', 'localStorage', 'sessionStorage', 'WebSocket', 'location', 'history'],
    'Components take data and callbacks.',
  ),
  forbidGlobals(
    ['simulator/{engine,games}/**'],
    ['Date', 'performance', 'setTimeout', 'fetch', 'process'],
    'Rules have no clock and no I/O.',
  ),
);
