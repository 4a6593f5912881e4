/** A browser that ignores one of these loses speed or polish, and nothing else. */
const NICETIES = [
  'at-rules.starting-style',
  'properties.-webkit-tap-highlight-color',
  'properties.contain-intrinsic-height',
  'properties.content-visibility',
  'properties.forced-color-adjust',
  'properties.scrollbar-color',
  'properties.scrollbar-width',
];

const SASS_FUNCTIONS = 'at-rules.function';

// Only checks that the oldest browsers, in .browserslistrc, understand the style sheets.
export default {
  customSyntax: 'postcss-scss',
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { partialImplementation: true, features: [...NICETIES, SASS_FUNCTIONS] } },
    ],
    // On a phone, `100vh` runs under the browser's bars: write `dvh` or `svh`.
    'unit-disallowed-list': ['vh'],
    // The plug-in does not know this value, which needs Chromium 117.
    'declaration-property-value-disallowed-list': { '/^grid/': ['/subgrid/'] },
  },
};
