import { isAllowed } from '../../src/protocol/action';
import { createRandom } from '../../simulator/games/kit/random';
import { bot } from '../../simulator/games/sevenWonders/bot';
import { enterSevenWondersMove } from './sevenWondersMoves';
import {
  createTableFromLobby,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from './support';

test('a whole game of Seven Wonders, from the lobby to the results', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = watchSeat(page);
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur1');
  await createTableFromLobby(page, '7 Wonders', 4);
  await page.getByRole('button', { name: 'Lancer la partie' }).click();

  const random = createRandom('browser');
  const phases = new Set();
  const chosen = [];
  await playThroughScreens(page, seat, async (state, actions) => {
    if (!phases.has(state.state)) await expectUsable(page);
    phases.add(state.state);
    const { offerId } = bot(state, seat.userId, random);
    chosen.push(actions.find((action) => action.offerId === offerId));
    await enterSevenWondersMove(page, state.state, actions, chosen.at(-1));
  });

  expect(chosen.length).toBeGreaterThanOrEqual(25);
  expect(seat.sent.filter(({ event }) => event === 'action').map(({ message }) => message)).toEqual(
    chosen,
  );
  const ranking = page.getByRole('list', { name: 'Classement' }).getByRole('listitem');
  await expect(ranking).toHaveText(Array(4).fill(/Conflits.*Merveille.*Science.*Leaders/));
  await expectUsable(page);
  await page.getByRole('link', { name: 'Retour aux tables' }).click();
  await expect(page.getByRole('region', { name: 'Previous games' })).toContainText('7 Wonders');
});

test('Seven Wonders can be played on a server of the base protocol', async ({
  page,
  joinBaseTable,
}) => {
  const { seat, start, received } = await joinBaseTable({ gamekey: 'sevenWonders', seats: 3 });
  await expect(page.getByText('Veuillez attendre que la partie démarre')).toBeVisible();
  await start();

  const chosen = [];
  await playThroughScreens(
    page,
    seat,
    async (state, actions) => {
      expect(state.board).toBeUndefined();
      chosen.push(actions.filter(isAllowed)[chosen.length % 2]);
      await enterSevenWondersMove(page, state.state, actions, chosen.at(-1));
    },
    8,
  );
  expect(received.filter(({ event }) => event === 'action').map(({ message }) => message)).toEqual(
    chosen,
  );
});

test('a socket that is not connected after 3 s sends the player to the lobby', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur1');
  await createTableFromLobby(page, '7 Wonders', 3);

  // The link stays silent rather than failing, so socket.io itself would wait for 20 s.
  await page.routeWebSocket(/socket\.io/, () => undefined);
  const openedAt = Date.now();
  await page.reload();
  await expect(page.getByText('Veuillez patienter')).toBeVisible();
  await expect(page).toHaveURL(/\/board-games/, { timeout: 10_000 });
  expect(Date.now() - openedAt).toBeGreaterThanOrEqual(3000);
});
