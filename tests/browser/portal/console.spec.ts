import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { bot } from '../../../simulator/games/megawatt/bot';
import { readRecording } from '../../../simulator/recordings/files';
import { call } from '../../support/client';
import { spawnSimulator } from '../../support/process';
import { enterMegawattMove } from '../games/megawattMoves';
import {
  expect,
  expectUsable,
  openSignedIn,
  playThroughScreens,
  signIn,
  test,
} from '../support/app';
import { actionsIn, hostTable, startGame, takePlace } from '../support/gameJourney';

test.use({ viewport: { width: 1600, height: 1300 } });

test('the console drives a recording, injects faults and saves a moment', async ({
  page,
  serve,
}) => {
  const { url, dataDir } = await serve();
  await page.goto(`${url}/simulator`);
  await signIn(page, 'joueur1');
  await expect(page.getByLabel('Fixture')).toBeVisible();
  await expectUsable(page);
  await page.getByLabel('Fixture').selectOption('recordings/megawatt-4p-1.json.gz');
  const column = page.getByRole('region', { name: 'joueur2' });
  const screen = page.frameLocator('iframe[title=joueur2]');
  await expect(screen.getByText('Prenez place')).toBeVisible();

  await page.getByRole('slider').fill('151');
  await expect(
    page.frameLocator('iframe[title=joueur1]').getByRole('button', { name: 'Enchérir à 24' }),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect(screen.getByRole('button', { name: 'Enchérir à 24' })).toBeVisible();

  await column.getByLabel('Moment name').fill('mine');
  await column.getByRole('button', { name: 'Save' }).click();
  await expect(column.getByText(/^Saved fixtures/)).toBeInViewport();
  const moment = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
  expect(moment(join(dataDir, 'fixtures/moments/megawatt/mine.json'))).toEqual(
    moment('fixtures/moments/megawatt/raise.json'),
  );
  await column.getByRole('button', { name: 'Save' }).click();
  await expect(column.getByRole('alert')).toContainText('already exists');

  const pass = async () => {
    await screen.getByRole('button', { name: 'Passer' }).click();
    await screen.getByRole('button', { name: 'Oui' }).click();
  };
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === 'PATCH'),
    page.getByLabel('Refuse the next action').click(),
  ]);
  await pass();
  await expect(screen.getByRole('alert')).toHaveText('La console a refusé ce coup.');
  await expect(column.getByRole('group', { name: 'Frames' })).toContainText('sent action');
  await expect(column.getByRole('group', { name: 'Frames' })).toContainText('received refusal');
  await expectUsable(page);

  await Promise.all([
    page.waitForEvent('websocket'),
    column.getByRole('button', { name: 'Drop the connection' }).click(),
  ]);
  await expect(screen.getByText('Reconnexion…')).toHaveCount(0);
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === 'PATCH'),
    page.getByLabel('Latency').selectOption('1000'),
  ]);
  await pass();
  await expect(screen.getByRole('tabpanel', { name: 'JOUER' })).toHaveAttribute(
    'aria-busy',
    'true',
  );
  await expect(page.getByText('Move 153 of')).toBeVisible();

  await page.getByRole('button', { name: 'Speed ×1' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByText(/Move (15[6-9]|1[6-9]\d) of/)).toBeVisible();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByLabel('Fixture').selectOption('moments/megawatt/mine.json');
  await expect(screen.getByRole('button', { name: 'Enchérir à 24' })).toBeVisible();
});

test('the console keeps the keyboard, and outlives a cut and a closed table', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await page.setViewportSize({ width: 1100, height: 700 });
  await openSignedIn(page, `${url}/simulator`, 'joueur1');
  await page.getByLabel('Fixture').selectOption('recordings/megawatt-4p-1.json.gz');
  await page.getByRole('slider').fill('151');
  const seat = (name) => page.frameLocator(`iframe[title=${name}]`);
  await seat('joueur1').getByRole('button', { name: 'Passer' }).click();
  await expect(seat('joueur1').getByRole('dialog')).toBeVisible();

  const next = page.getByRole('button', { name: 'Next move' });
  await next.focus();
  const scrolled = () => page.evaluate(() => window.scrollY);
  const before = await scrolled();
  await page.keyboard.press('Enter');
  await expect(seat('joueur2').getByRole('button', { name: 'Enchérir à 24' })).toBeVisible();
  await expect(seat('joueur1').getByRole('dialog')).toBeHidden();
  await expect(next).toBeFocused();
  expect(await scrolled()).toBe(before);

  const polls = '**/simulator/tables/*';
  await page.route(polls, (route) => route.abort());
  await expect(page.getByText('The simulator does not answer')).toBeVisible();
  await page.unroute(polls);
  await expect(page.getByText('The simulator does not answer')).toBeHidden();

  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem('tablee.signIn')));
  const body = { path: 'moments/megawatt/raise.json' };
  for (let opened = 0; opened < 4; opened++)
    await call(url, 'POST', '/simulator/tables', { token, body });
  await expect(page.getByRole('alert')).toContainText('The simulator has closed this table');
  await expect(page.getByLabel('Fixture')).toHaveValue('');
});

test('hosted mode has no console', async ({ page, serve }) => {
  const { url } = await serve('--hosted');
  await page.goto(`${url}/simulator`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  expect((await fetch(`${url}/api/simulator/fixtures`)).status).toBe(404);
});

test('a seat played through the recorder becomes a recording without its secrets', async ({
  page,
  serve,
}) => {
  const { url, dataDir } = await serve();
  const file = join(dataDir, 'real.json.gz');
  const recorder = await spawnSimulator(['--server', url, '--port', '0', '--out', file], {
    command: 'record',
  });
  let seat;
  try {
    await page.setViewportSize({ width: 390, height: 844 });
    seat = await hostTable(page, recorder.url, 'Megawatt', 2, { host: 'joueur3' });
    await takePlace(page, 'Place A');
    await startGame(page);
    await playThroughScreens(
      page,
      seat,
      (state) => enterMegawattMove(page, state.state, bot(state, seat.userId)),
      4,
    );
  } finally {
    await recorder.stop();
  }

  const recording = readRecording(file);
  expect(recording).toMatchObject({
    gamekey: 'megawatt',
    source: { kind: 'server' },
    viewers: [{ username: 'joueur3' }],
  });
  expect(recording.steps.flatMap(({ sent }) => sent?.action ?? [])).toEqual(actionsIn(seat.sent));
  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem('tablee.signIn')));
  for (const secret of [token, 'tablee-demo'])
    expect(gunzipSync(readFileSync(file)).toString()).not.toContain(secret);
});
