import {
  createTableFromLobby,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from './support';

test('the preview of Through the Ages plays to its end, and is not counted', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  const seat = watchSeat(page);
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur2');
  await createTableFromLobby(page, 'Through the Ages', 4);

  await page.getByRole('button', { name: 'Place C' }).click();
  await page.getByRole('button', { name: 'vert' }).click();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/Place C/, /vert/]);
  await expectUsable(page);

  const other = await newPage();
  await other.goto(`${url}/board-games`);
  await signIn(other, 'joueur3');
  await expect(other.getByRole('region', { name: 'Open tables' }).getByText('1/1')).toBeVisible();

  await page.getByRole('button', { name: 'Lancer la partie' }).click();
  await expect(page.getByRole('button', { name: /irrigation Il manque/ })).toBeDisabled();
  await expectUsable(page);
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
  await playThroughScreens(page, seat, () =>
    page.getByRole('button', { name: moves.shift() }).click(),
  );
  expect(moves).toEqual([]);
  expect(seat.state.log.filter(({ parts }) => parts[0].includes('un autre coup'))).toHaveLength(1);

  await expect(page.getByText('Partie terminée')).toBeVisible();
  await page.getByRole('link', { name: 'Retour aux tables' }).click();
  const history = page.getByRole('region', { name: 'Previous games' });
  await expect(history).toContainText('Sample data');
  await expect(history.getByRole('listitem').filter({ hasNotText: 'Sample data' })).toHaveCount(0);
});
