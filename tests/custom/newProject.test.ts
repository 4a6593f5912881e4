import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesOf } from '../../simulator/games/chosen';
import { recordBotGame } from '../../simulator/recordings/botGame';
import { readRecording } from '../../simulator/recordings/files';
import { namesFrom } from '../../simulator/scaffold/project';
import { rules } from '../../template/src/rules';
import { expectOneLineError, tablee } from '../support/cli';
import { temporaryFolder } from '../support/simulator';

test.each([
  ['lanterns', 'lanterns', 'Lanterns'],
  ['my_card game', 'my-card-game', 'My Card Game'],
  ['Été indien'.normalize('NFD'), 'ete-indien', 'Été Indien'],
  ["l'île <b>$&", 'l-ile-b', 'L’île B'],
])('the name %s gives a key and a title', (name, key, title) => {
  expect(namesFrom(name)).toEqual({ key, title });
});

test('a name that cannot be a key, or a folder in use, is refused and nothing is written', () => {
  const folder = temporaryFolder();
  expectOneLineError(['new', join(folder, 'login')], 'already has a game or a page of that name');
  expectOneLineError(['new', join(folder, '7up')], 'starts with a small letter');
  mkdirSync(join(folder, 'mine'));
  writeFileSync(join(folder, 'mine/notes.txt'), '');
  expectOneLineError(['new', join(folder, 'mine')], 'is not an empty folder');
  expect(readdirSync(folder, { recursive: true })).toEqual(['mine', join('mine', 'notes.txt')]);
});

test('a project keeps none of the template’s names, and depends on the Tablée that it is given', () => {
  const folder = join(temporaryFolder(), 'lanterns');
  const from = 'git+https://git.example/tablee.git';
  expect(tablee(['new', folder, '--from', from, '--no-install']).stdout).toContain(
    'npm install\n  npm start',
  );
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const texts = files.map(
    ({ parentPath, name }) => `${parentPath}/${name} ${readFileSync(join(parentPath, name))}`,
  );
  expect(texts.filter((text) => /my.game/i.test(text))).toEqual([]);
  expect(files.map(({ name }) => name)).toContain('.gitignore');
  expect(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies.tablee).toBe(
    from,
  );
});

test('the template’s recording is what its rules play', () => {
  const recording = recordBotGame(rulesOf(rules), { seats: 3, seed: '1' });
  expect(readRecording('template/fixtures/recordings/my-game.json.gz')).toEqual(
    JSON.parse(JSON.stringify(recording)),
  );
});
