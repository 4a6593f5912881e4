import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { messageFaults } from '../scripts/messages/check';
import { temporaryFolder } from './support/simulator';

const catalogue = (messages: object) => `
  import { compiled } from '${resolve('src/catalogue/language/compiled.ts')}';
  export const messages = compiled(${JSON.stringify(messages)});`;

const FRENCH = {
  buy: 'Acheter <b>{count, plural, one {{card}} other {# cartes}}</b>',
  'fuel.oil': 'Pétrole',
};
const ENGLISH = { buy: 'Buy {card}', 'fuel.oil': 'Oil' };
const PANEL = "import { t } from './text'; t('buy'); t(`fuel.${fuel}`);";

function faultsWith(changes: Record<string, string>) {
  const root = temporaryFolder();
  const files = {
    '../package.json': '{"type": "module"}',
    'game/messages/fr.ts': catalogue(FRENCH),
    'game/messages/en.ts': catalogue(ENGLISH),
    'game/text.ts': "import { messages } from './messages/fr';",
    'game/Panel.tsx': PANEL,
    ...changes,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'src', name)), { recursive: true });
    writeFileSync(join(root, 'src', name), text);
  }
  return messageFaults(root, ['src']);
}

test('whole catalogues pass', async () => {
  expect(await faultsWith({})).toEqual([]);
});

test('a translation has the French keys, and no argument of its own', async () => {
  const english = catalogue({ buy: 'Buy <i>{count, plural, other {{crad}}}</i>', sell: 'Sell' });
  expect(await faultsWith({ 'game/messages/en.ts': english })).toEqual([
    'src/game/messages/en.ts: "sell" is not among the French messages',
    'src/game/messages/en.ts: "buy" uses "i", which the French does not',
    'src/game/messages/en.ts: "buy" uses "crad", which the French does not',
    'src/game/messages/en.ts: "fuel.oil" is missing',
  ]);
});

test('a language that one catalogue has is needed in all', async () => {
  const other = { 'other/messages/fr.ts': catalogue({}), 'other/messages/de.ts': catalogue({}) };
  expect((await faultsWith(other)).sort()).toEqual([
    'src/game/messages/de.ts: this file is missing',
    'src/other/messages/en.ts: this file is missing',
  ]);
});

test('a message that only a story or another game names is unused', async () => {
  expect(
    await faultsWith({
      'game/Panel.tsx': PANEL.replace("t('buy');", ''),
      'game/Panel.stories.tsx': PANEL,
      'other/Panel.tsx': PANEL,
    }),
  ).toEqual(['src/game/messages/fr.ts: "buy" is not used']);
});

test('a key that no catalogue has is named', async () => {
  expect(await faultsWith({ 'game/Panel.tsx': `${PANEL} t.rich('sell');` })).toEqual([
    'src/game/Panel.tsx: there is no message "sell"',
  ]);
});

test('a message that is not ICU is quoted, with its file', async () => {
  await expect(
    faultsWith({ 'game/messages/en.ts': catalogue({ ...ENGLISH, buy: 'Buy {card' }) }),
  ).rejects.toThrow(/messages\/en\.ts: .*Buy \{card/);
});
