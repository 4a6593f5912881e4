import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inspectAppConfig } from '../../simulator/appConfig';
import { builtApp } from '../../simulator/http/builtApp';
import { readSettings } from '../../simulator/settings';
import { describeMistake } from '../../src/protocol/handwritten/mistake';
import { temporaryFolder, testSimulator } from '../support/simulator';

function dataDirWith(studio: unknown) {
  const dataDir = temporaryFolder();
  mkdirSync(join(dataDir, 'studio'));
  writeFileSync(join(dataDir, 'studio/logo été.svg'), '<svg/>');
  writeFileSync(join(dataDir, 'config.json'), JSON.stringify({ studio }));
  return dataDir;
}

test('mails, link previews and the manifest name the studio, whose files are served', async () => {
  const studio = { name: 'Pion & Dé', logo: '/studio/logo été.svg', colors: { bg: '#102030' } };
  const simulator = await testSimulator({ dataDir: dataDirWith(studio) }, { frontend: builtApp });
  const get = (path: string) => fetch(simulator.url + path);

  const body = { username: 'Zoé', email: 'zoe@tablee.example', password: 'secret' };
  await simulator.call('POST', '/userinfo/signup', { body, headers: { 'content-language': 'en' } });
  expect(simulator.mailer.outbox[0].subject).toBe('Pion & Dé: verify your email');

  const { token } = await simulator.signIn('joueur1');
  const table = { gamekey: 'megawatt', seats: 3 };
  const { invite } = (await simulator.call('POST', '/tables', { token, body: table })).body;
  expect(await (await get(`/join/${invite}`)).text()).toContain(
    '"og:site_name" content="Pion &amp; Dé"',
  );

  expect(await (await get('/manifest.webmanifest')).json()).toMatchObject({
    name: 'Pion & Dé',
    theme_color: '#102030',
    icons: [{ src: studio.logo }],
    start_url: '/board-games',
  });
  for (const path of [studio.logo, '/icon-192.png'])
    expect(await (await get(path)).text()).toBe('<svg/>');
  expect((await get('/studio/config.json')).status).toBe(404);
  expect((await get('/studio/..%2Fconfig.json')).ok).toBe(false);
});

test('the security policy lets in the origins of a studio’s files', async () => {
  const studio = {
    logo: 'https://art.example/logo.png',
    fonts: { ui: 'https://type.example/a.woff2' },
  };
  const { url } = await testSimulator({ dataDir: dataDirWith(studio) });
  const policy = (await fetch(`${url}/config.json`)).headers.get('content-security-policy');
  expect(policy).toContain("img-src 'self' data: blob: https://art.example;");
  expect(policy).toContain("font-src 'self' https://type.example;");
});

test.each([
  ['Pion', 'studio is not valid (it must be an object in { })', false],
  [{ name: ' ' }, 'studio.name is not valid (a name is one line, and not empty)', false],
  [{ name: 'Pion\0' }, 'studio.name is not valid (a name is one line', false],
  [{ colors: { bg: 'navy' } }, 'studio.colors.bg is not valid (write a colour as "#1a2b3c"', false],
  [{ colors: { 'on-accent': '#fff' } }, 'is not a known field: write "onAccent"', false],
  [
    { fonts: { ui: 'Inter' } },
    "studio.fonts.ui is not valid (give a file's address: /studio/NAME",
    false,
  ],
  [{ logo: '/logo.svg' }, 'and write /studio/logo.svg', true],
  [{ logo: '/studio/logo été.png' }, 'there is no such file, but there is logo été.svg', true],
])('the studio %j is told: %s', (studio, message, starts) => {
  const { mistakes, content } = inspectAppConfig(
    readSettings({ dataDir: dataDirWith(studio) }, {}),
  );
  expect(mistakes.map(describeMistake)).toEqual([expect.stringContaining(message)]);
  expect(content !== undefined).toBe(starts);
});
