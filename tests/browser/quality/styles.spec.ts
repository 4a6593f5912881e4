import stylelint from 'stylelint';
import { expect, test } from '../support/app';

// Sass takes a function that its file has not loaded for one of CSS, and a browser drops the rule.
test('the built style sheets call only functions of CSS', async () => {
  const { results } = await stylelint.lint({
    files: 'dist/app/assets/*.css',
    config: { rules: { 'function-no-unknown': true } },
  });
  expect(results.flatMap(({ warnings }) => warnings.map(({ text }) => text))).toEqual([]);
});
