import { expect, expectUsable, signIn, test } from '../support/app';
import {
  hostTable,
  playToResults,
  returnToHistory,
  startGame,
  takePlaceAndColour,
} from '../support/gameJourney';

test('the preview of Through the Ages plays to its end, and is not counted', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Through the Ages', 4, { host: 'joueur2' });
  await takePlaceAndColour(page, 'Place C', 'vert');
  await expectUsable(page);

  const other = await newPage();
  await other.goto(`${url}/board-games`);
  await signIn(other, 'joueur3');
  await expect(other.getByRole('region', { name: 'Open tables' }).getByText('1/1')).toBeVisible();

  await startGame(page);
  await expect(page.getByRole('button', { name: /irrigation Il manque/ })).toBeDisabled();
  const players = seat.state.networkPlayers;
  expect(players.find((player) => player.userId === seat.userId)).toMatchObject({
    username: 'joueur2',
    position: 2,
    color: { r: 0, g: 255, b: 0 },
  });
  for (const field of ['username', 'position', 'color']) {
    expect(new Set(players.map((player) => JSON.stringify(player[field]))).size).toBe(4);
  }

  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  await expect(page.getByRole('tablist', { name: 'Consulter' }).getByRole('tab')).toHaveText([
    'SCREEN 1',
    'SCREEN 2',
    'CONSULT 3',
    'CONSULT 4',
  ]);
  await page.reload();

  const moves = ['Construire une mine', 'Finir le tour', 'Découvrir l’irrigation'];
  const enter = () => page.getByRole('button', { name: moves.shift() }).click();
  // The preview is written for one seat, and has no public view.
  await playToResults(page, seat, enter, { midgame: 2, hasBoard: false });
  expect(moves).toEqual([]);
  expect(seat.state.log.filter(({ parts }) => parts[0].includes('un autre coup'))).toHaveLength(1);

  const history = await returnToHistory(page);
  await expect(history).toContainText('Sample data');
  await expect(history.getByRole('listitem').filter({ hasNotText: 'Sample data' })).toHaveCount(0);
});

test('the whole preview of Through the Ages in English', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Through the Ages', 4, { language: 'en' });
  await startGame(page);
  await expect(page.getByRole('button', { name: /Irrigation \d science short/ })).toBeDisabled();

  const moves = ['Build a mine', 'End the turn', 'Develop Irrigation'];
  const enter = () => page.getByRole('button', { name: moves.shift() }).click();
  await playToResults(page, seat, enter, { midgame: 2, hasBoard: false });
  expect(moves).toEqual([]);
});
