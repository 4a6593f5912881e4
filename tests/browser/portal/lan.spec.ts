import { findChromium } from '../../../scripts/chromium.mjs';
import { bot } from '../../../simulator/games/megawatt/bot';
import { call, createTable, signIn as signInByApi, TestClient } from '../../support/client';
import { enterMegawattMove } from '../games/megawattMoves';
import { expect, openSignedIn, playThroughScreens, test, watchSeat } from '../support/app';

// A browser trusts localhost as it trusts HTTPS. It treats this name as a phone treats a home
// network's address, while the server stays on loopback.
const NAME = 'home.test';
test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`, '--no-proxy-server'],
  },
});

async function serveHome(serve) {
  const { url, output } = await serve('--lan', '--host', '127.0.0.1');
  await expect.poll(output).toContain('user reset');
  const [, password] = /with the password (\w+)/.exec(output());
  return { url, home: url.replace('127.0.0.1', NAME), password };
}

test('a game is played over plain HTTP, outside a secure context', async ({ page, serve }) => {
  const { url, home, password } = await serveHome(serve);
  const host = new TestClient(url, await signInByApi(url, 'host', password));
  const gameId = await createTable(url, host.user.token, { gamekey: 'megawatt', seats: 2 });
  await host.join(gameId);
  await host.send('start');
  host.close();

  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (line) => {
    if (['warning', 'error'].includes(line.type())) complaints.push(line.text());
  });
  const seat = watchSeat(page);
  await openSignedIn(page, `${home}/megawatt/${gameId}`, 'host', password);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const enter = (state) => enterMegawattMove(page, state.state, bot(state, seat.userId));
  await playThroughScreens(page, seat, enter, 3);
  await page.reload();
  await playThroughScreens(page, seat, enter, 1);
  expect(complaints).toEqual([]);
});

test('a new account may play at once, and is promised no mail', async ({ page, serve }) => {
  const { url, home } = await serveHome(serve);
  await page.goto(`${home}/resetPassword`);
  await expect(page.getByText('This server sends no mail.')).toBeVisible();

  const body = {
    username: 'nouveau',
    email: 'nouveau@tablee.example',
    password: 'a long password',
  };
  await call(url, 'POST', '/userinfo/signup', { body });
  await openSignedIn(page, `${home}/board-games`, body.username, body.password);
  await page.goto(`${home}/`, { waitUntil: 'networkidle' });
  await expect(page.getByText(body.username).first()).toBeAttached();
  await expect(page.getByRole('button', { name: 'Resend' })).toHaveCount(0);
});
