import { enterMegawattMove } from '../games/megawattMoves';
import { confirm, expect, expectUsable } from '../support/app';
import { canPlay, openAs, setHidden, test } from '../support/startedTable';

const SLOW = { pace: 'slow' };

/** Leaves the table where my next move ends my turn, and the rival has just moved. */
async function rivalHasMoved(table) {
  await table.playUntil(() => canPlay(table.rival));
  await table.playUntil(() => canPlay(table.me));
}

test('one tap leads to each game that awaits me, and then to my games', async ({
  page,
  serve,
  startTable,
}) => {
  const { url } = await serve();
  const tables = [];
  for (let count = 0; count < 3; count++) {
    tables.push(await startTable(url, SLOW));
    await rivalHasMoved(tables.at(-1));
  }
  await openAs(page, tables[0].me.user, tables[0].address);
  const visited = new Set();
  for (const name of [
    'Partie suivante : 2 vous attendent',
    'Partie suivante : 1 vous attend',
    'Mes parties',
  ]) {
    await expect(page.getByRole('tab', { name: 'JOUER' })).toBeVisible();
    const { me, moveOf, gameId } = tables.find(({ address }) => address === page.url());
    visited.add(gameId);
    await expect(page.getByRole('link', { name: /^Partie suivante/ })).toBeHidden();
    while (canPlay(me)) {
      const before = me.actions[0].offerId;
      await enterMegawattMove(page, me.state.state, moveOf(me));
      await confirm(page);
      await me.until(() => me.actions[0]?.offerId !== before);
    }
    await expect(page.getByRole('link', { name })).toBeVisible();
    await expectUsable(page);
    await page.getByRole('link', { name }).click();
  }
  expect(visited.size).toBe(3);
  await expect(page).toHaveURL(`${url}/board-games`);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1440, height: 900 },
]) {
  test(`on coming back I step through what I missed, at ${viewport.width} px`, async ({
    page,
    serve,
    startTable,
  }) => {
    const { url } = await serve();
    const table = await startTable(url, SLOW);
    const { me, rival, address } = table;
    await table.playUntil(() => me.state.state === 'BUY_RESOURCES' && canPlay(me));
    await table.playUntil(() => canPlay(rival));
    let missed = 0;
    for (; !canPlay(me); missed++) await table.play(rival);
    await page.setViewportSize(viewport);
    await openAs(page, me.user, address);

    await expect(page.getByText(new RegExp(`^${missed} coups? joués? depuis`))).toBeVisible();
    await expectUsable(page);
    await page.getByRole('button', { name: 'Revoir' }).click();
    await expect(page.getByText(`Coup 0 sur ${missed}`)).toBeVisible();
    for (let step = 0; step < missed; step++) await page.keyboard.press('ArrowRight');
    await expect(page.getByText(`Coup ${missed} sur ${missed}`)).toBeVisible();
    const lastLine = me.state.log.at(-1).parts.join('');
    await expect(page.getByLabel('Journal')).toContainText(lastLine);
    await expectUsable(page);

    await page.getByRole('button', { name: 'À moi de jouer' }).click();
    await expect(
      page.getByRole('tab', { name: 'JOUER' }).or(page.getByText('À vous.')),
    ).toBeVisible();
    await expect(page.getByRole('button', { name: 'Revoir' })).toBeHidden();
  });
}

test('a catch-up that fails says so, can be tried again, and never stops a move', async ({
  page,
  serve,
  startTable,
}) => {
  const { url } = await serve();
  const table = await startTable(url, SLOW);
  await rivalHasMoved(table);
  await page.route('**/since', (route) => route.abort(), { times: 2 });
  await openAs(page, table.me.user, table.address);
  const failure = page.getByText('Les derniers coups n’ont pas pu être chargés.');
  const pane = page.getByRole('tabpanel', { name: 'JOUER' });
  await expect(failure).toBeVisible();
  const place = await pane.boundingBox();
  for (const outcome of [failure, page.getByText(/joués? depuis le vôtre/)]) {
    const asked = page.waitForRequest('**/since');
    await page.getByRole('button', { name: 'Réessayer' }).click();
    await asked;
    await expect(outcome).toBeVisible();
    expect(await pane.boundingBox()).toEqual(place);
  }
  await enterMegawattMove(page, table.me.state.state, table.moveOf(table.me));
  await confirm(page);
  await expect(page.getByRole('button', { name: 'Revoir' })).toBeHidden();
});

test('a tab that was hidden for long catches up, and a slow table lets the screen sleep', async ({
  page,
  serve,
  startTable,
}) => {
  const { url } = await serve();
  const table = await startTable(url, SLOW);
  await table.playUntil(() => canPlay(table.me));
  await table.playUntil(() => canPlay(table.rival));
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: async () => void window.locks-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await page.clock.setSystemTime(new Date('2030-01-01T10:00Z'));
  await openAs(page, table.me.user, table.address);
  await expect(page.getByText('Rien de nouveau depuis votre dernier coup')).toBeVisible();
  await page.getByRole('button', { name: 'Masquer' }).click();
  expect(await page.evaluate(() => window.locks)).toBe(0);

  await setHidden(page, true);
  await table.play(table.rival);
  await setHidden(page, false);
  await expect(page.getByRole('button', { name: 'Masquer' })).toBeHidden();
  await setHidden(page, true);
  await page.clock.setSystemTime(new Date('2030-01-01T11:00Z'));
  await setHidden(page, false);
  await expect(page.getByText('1 coup joué depuis le vôtre')).toBeVisible();

  table.rival.close();
  await page.getByRole('button', { name: 'Vous', exact: true }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'joueur2' })).toContainText('ailleurs');
  await page.getByRole('button', { name: 'Abandonner' }).click();
  await page.getByRole('link', { name: 'Garder pour plus tard' }).click();
  await expect(page).toHaveURL(`${url}/board-games`);
});

test('the count of missed moves follows those that are made while it is shown', async ({
  page,
  serve,
  startTable,
}) => {
  const table = await startTable((await serve()).url, SLOW);
  await table.playUntil(() => canPlay(table.me));
  await table.playUntil(() => canPlay(table.rival));
  await openAs(page, table.me.user, table.address);
  await expect(page.getByText('Rien de nouveau depuis votre dernier coup')).toBeVisible();
  await table.play(table.rival);
  await expect(page.getByText('1 coup joué depuis le vôtre')).toBeVisible();
});
