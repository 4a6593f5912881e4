import { expect } from '../support/app';
import { openAs, test } from '../support/startedTable';

test('a table’s one socket opens while the sign-in is checked, and signs in afterwards', async ({
  page,
  serve,
  startTable,
}) => {
  const { me, address } = await startTable((await serve()).url);
  const held = [];
  await page.route('**/userinfo/me', (route) => void held.push(route), { times: 1 });
  const [sockets, sent] = [[], []];
  const isOpen = new Promise((resolve) =>
    page.on('websocket', (socket) => {
      sockets.push(socket);
      socket.on('framesent', ({ payload }) => sent.push(payload)).on('framereceived', resolve);
    }),
  );
  await openAs(page, me.user, address);
  await isOpen;
  await expect.poll(() => held).toHaveLength(1);
  expect(sent.join()).not.toContain(me.user.token);

  await held[0].continue();
  await expect(page.getByRole('tab', { name: 'CONSULTER' })).toBeVisible();
  expect(sockets).toHaveLength(1);
});

test('that socket is closed when the sign-in is no longer good', async ({ page, serve }) => {
  const { url } = await serve();
  await page.clock.install();
  const opening = page.waitForEvent('websocket');
  await openAs(page, { token: 'expired' }, `${url}/megawatt/ABCDEFGHJKMN`);
  const socket = await opening;
  await expect(page).toHaveURL(/\/login/);
  await page.clock.runFor(5000);
  // Well before the server would close it.
  await expect.poll(() => socket.isClosed(), { timeout: 4000 }).toBe(true);
});
