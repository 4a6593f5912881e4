import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { call, signIn } from '../support/client';
import { spawnSimulator } from '../support/process';
import { temporaryFolder } from '../support/simulator';

const PEERS = ['react', 'react-dom', '@types/react'].map(
  (name) => `${name}@${manifest.devDependencies[name]}`,
);

// The variables that npm and Vitest set would point an inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|command|lifecycle|config_local)|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'a tarball': (folder: string) =>
    join(folder, run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).trim()),
  // What is committed, as a user would get it.
  'a git URL': () =>
    `git+${pathToFileURL(resolve('.')).href}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`,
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
    const folder = temporaryFolder();
    const project = join(folder, 'project');
    const write = (name: string, content: string) => writeFileSync(join(project, name), content);
    mkdirSync(project);
    write('package.json', '{"private": true, "type": "module"}');
    run(
      project,
      'npm',
      'install',
      '--no-audit',
      '--prefer-offline',
      SOURCES[source](folder),
      ...PEERS,
    );

    expect(run(project, 'npx', '--no', '--', 'tablee', '--version').trim()).toBe(manifest.version);
    expect(run(project, 'npx', '--no', '--', 'tablee', '--help')).toMatch(
      /serve[^]*record[^]*backup/,
    );
    const simulator = await spawnSimulator([], { cli: 'node_modules/.bin/tablee', cwd: project });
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
    expect(run(project, 'node', 'usage.js')).toMatch(
      /^1\n[^]*data:image\/svg\+xml[^]*Enchérir à 24/,
    );
    write('typed.tsx', TYPED_USAGE);
    run(
      project,
      'node',
      resolve('node_modules/typescript/bin/tsc'),
      'typed.tsx',
      ...'--noEmit --strict --skipLibCheck --jsx react-jsx --module nodenext'.split(' '),
    );

    write(
      'index.html',
      '<script type="module">import { Button } from "tablee"; import "tablee/styles.css"; console.log(Button)</script>',
    );
    await build({ root: project, configFile: false, logLevel: 'silent' });
    const assets = join(project, 'dist/assets');
    const built = (extension: string) =>
      readFileSync(
        join(
          assets,
          readdirSync(assets).find((name) => name.endsWith(extension)),
        ),
        'utf8',
      );
    expect(built('.js').length).toBeLessThan(30_000);
    expect(built('.css')).toMatch(/font-family:Grenze.*?woff2/);
  },
  900_000,
);
