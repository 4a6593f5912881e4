import { bot } from '../../simulator/games/megawatt/bot';
import { enterMegawattMove } from './megawattMoves';
import {
  createTableFromLobby,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from './support';

test('a whole game of Megawatt, from the lobby to the results', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = watchSeat(page);
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur1');
  await createTableFromLobby(page, 'Megawatt', 3);

  await page.getByRole('button', { name: 'Place B' }).click();
  await page.getByRole('button', { name: 'cyan' }).click();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/Place B/, /cyan/]);
  await expectUsable(page);
  await page.getByRole('button', { name: 'Lancer la partie' }).click();

  const phases = new Set();
  await playThroughScreens(page, seat, async (state) => {
    if (!phases.has(state.state)) await expectUsable(page);
    phases.add(state.state);
    await enterMegawattMove(page, state.state, bot(state, seat.userId));
  });

  expect(phases.size).toBe(5);
  await expect(page.getByText('Partie terminée')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Classement' }).getByRole('listitem')).toHaveCount(3);
  await expectUsable(page);
  await page.getByRole('link', { name: 'Retour aux tables' }).click();
  await expect(page.getByRole('region', { name: 'Previous games' })).toContainText('Megawatt');
});

test('Megawatt can be played on a server of the base protocol', async ({ page, joinBaseTable }) => {
  const { seat, start, received } = await joinBaseTable({ gamekey: 'megawatt', seats: 3 });
  await page.getByRole('button', { name: 'Place C' }).click();
  await expect(page.getByRole('button', { name: 'Place C' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await start();

  const chosen = [];
  await playThroughScreens(
    page,
    seat,
    async (state, actions) => {
      expect(state.board).toBeUndefined();
      chosen.push(
        state.state === 'CONSUMPTION'
          ? actions[0]
          : (actions.find((action) => action.price > 0) ?? actions[0]),
      );
      await enterMegawattMove(page, state.state, chosen.at(-1));
    },
    8,
  );
  expect(received.filter(({ event }) => event === 'action').map(({ message }) => message)).toEqual(
    chosen,
  );
  expect(new Set(received.map(({ event }) => event))).toEqual(new Set(['id', 'action']));
});
