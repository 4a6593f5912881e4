import { join, resolve } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { call, signIn } from '../support/client';
import { spawnSimulator } from '../support/process';
import { temporaryFolder } from '../support/simulator';
import { gitUrl, install, pinned, project, run } from './support';

const SOURCES = {
  'a tarball': () => project(inject('installed')),
  'a git URL': () =>
    install(
      join(temporaryFolder(), 'project'),
      gitUrl(),
      ...pinned('react', 'react-dom', '@types/react'),
    ),
};

const USAGE = `
import { renderToStaticMarkup } from 'react-dom/server';
import { createElement } from 'react';
import { GameScreen, megawatt } from 'tablee';
import { PROTOCOLS } from 'tablee/protocol';
import { readFileSync } from 'node:fs';
const { state, viewer } = JSON.parse(readFileSync('node_modules/tablee/fixtures/moments/megawatt/raise.json'));
console.log(PROTOCOLS.megawatt.stateSchema['~standard'].validate({ state: 3 }).issues.length);
console.log(renderToStaticMarkup(createElement(GameScreen, { game: megawatt, state, userId: viewer.userId })));`;

const TYPED_USAGE = `
import { Button, GameScreen, megawatt } from 'tablee';
import type { megawatt as protocol } from 'tablee/protocol';
export const screen = (state: protocol.MegawattState) => (
  <GameScreen game={megawatt} state={state} userId="1" onAction={(action) => action.auctionValue?.toFixed()} />
);
// @ts-expect-error -- the types are real.
export const wrong = <Button variant="loud" />;`;

test.each(Object.keys(SOURCES))(
  'installed from %s, the command and the library work',
  async (source) => {
    const { folder, run, write } = SOURCES[source]();
    expect(run('npx', '--no', '--', 'tablee', '--version').trim()).toBe(manifest.version);
    expect(run('npx', '--no', '--', 'tablee', '--help')).toMatch(/serve[^]*record[^]*backup/);
    const simulator = await spawnSimulator([], { cli: 'node_modules/.bin/tablee', cwd: folder });
    onTestFinished(() => simulator.stop());
    const page = await (await fetch(`${simulator.url}/board-games`)).text();
    expect((await fetch(simulator.url + /src="(.+?)"/.exec(page)[1])).status).toBe(200);
    const { token } = await signIn(simulator.url, 'joueur1');
    expect(
      (
        await call(simulator.url, 'POST', '/tables', {
          token,
          body: { gamekey: 'throughTheAges', seats: 4 },
        })
      ).status,
    ).toBe(200);

    write('usage.js', USAGE);
    expect(run('node', 'usage.js')).toMatch(/^1\n[^]*data:image\/svg\+xml[^]*Enchérir à 24/);
    write('typed.tsx', TYPED_USAGE);
    run(
      'node',
      resolve('node_modules/typescript/bin/tsc'),
      'typed.tsx',
      ...'--noEmit --strict --skipLibCheck --jsx react-jsx --module nodenext'.split(' '),
    );
  },
  900_000,
);

test('publint finds nothing to say of the tarball', () => {
  const report = run('.', 'npx', '--no', '--', 'publint', '--strict', inject('tarball'));
  expect(report).toContain('All good');
});

test('the types of every entry resolve, for Node and for a bundler', () => {
  const flags = '--profile esm-only --exclude-entrypoints styles.css --format ascii'.split(' ');
  const report = run('.', 'npx', '--no', '--', 'attw', inject('tarball'), ...flags);
  const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith('.css'));
  expect(entries.filter((entry) => !report.includes(`"tablee${entry.slice(1)}"`))).toEqual([]);
});
