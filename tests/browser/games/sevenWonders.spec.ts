import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/sevenWonders/bot';
import { isAllowed } from '../../../src/protocol/action';
import { expect, expectUsable, test } from '../support/app';
import {
  actionsIn,
  expectCategories,
  hostTable,
  playOnBaseServer,
  playToResults,
  returnToHistory,
  startGame,
} from '../support/gameJourney';
import { enterSevenWondersMove } from './sevenWondersMoves';

test(
  'a whole game of Seven Wonders, from the lobby to the results',
  { tag: '@quick' },
  async ({ page, serve }) => {
    const { url } = await serve();
    const seat = await hostTable(page, url, '7 Wonders', 4);
    await expectUsable(page);
    await startGame(page);

    const random = createRandom('browser');
    const chosen = [];
    await playToResults(page, seat, async (state, actions) => {
      const { offerId } = bot(state, seat.userId, random);
      chosen.push(actions.find((action) => action.offerId === offerId));
      await enterSevenWondersMove(page, state.state, actions, chosen.at(-1));
    });

    expect(chosen.length).toBeGreaterThanOrEqual(25);
    expect(actionsIn(seat.sent)).toEqual(chosen);
    await expectCategories(page, 4, ['Conflits', 'Merveille', 'Science', 'Leaders']);
    await expect(await returnToHistory(page)).toContainText('7 Wonders');
  },
);

test('a whole game of Seven Wonders in English', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, '7 Wonders', 4, { language: 'en' });
  await startGame(page);

  const random = createRandom('browser');
  const chosen = [];
  await playToResults(page, seat, async (state, actions) => {
    const { offerId } = bot(state, seat.userId, random);
    chosen.push(actions.find((action) => action.offerId === offerId));
    await enterSevenWondersMove(page, state.state, actions, chosen.at(-1));
  });

  // Offers go back as they came, with their French names.
  expect(actionsIn(seat.sent)).toEqual(chosen);
  await expectCategories(page, 4, ['Conflicts', 'Wonder', 'Science', 'Leaders']);
});

test('Seven Wonders can be played on a server of the base protocol', async ({
  page,
  joinBaseTable,
}) => {
  const table = await joinBaseTable({ gamekey: 'sevenWonders', seats: 3 });
  await expect(page.getByText('Veuillez attendre que la partie démarre')).toBeVisible();
  await playOnBaseServer(page, table, {
    moves: 8,
    choose: (_state, actions, move) => actions.filter(isAllowed)[move % 2],
    enter: (action, state, actions) => enterSevenWondersMove(page, state.state, actions, action),
  });
});

test('a socket that is not connected after 3 s sends the player to the lobby', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await hostTable(page, url, '7 Wonders', 3);

  // The link stays silent rather than failing, so socket.io itself would wait for 20 s.
  await page.routeWebSocket(/socket\.io/, () => undefined);
  const openedAt = Date.now();
  await page.reload();
  await expect(page.getByText('Veuillez patienter')).toBeVisible();
  await expect(page).toHaveURL(/\/board-games/, { timeout: 10_000 });
  expect(Date.now() - openedAt).toBeGreaterThanOrEqual(3000);
});
