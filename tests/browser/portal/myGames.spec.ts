import { RULES } from '../../../simulator/games/registry';
import { signIn, TestClient } from '../../support/client';
import { expect, expectUsable, openSignedIn, test } from '../support/app';
import { joinAsGuest, scanInvitation } from '../support/friends';

test('a table played over days waits in My games, which follows whose turn it is', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  await page.getByRole('button', { name: 'Play against bots now Heliopolis' }).click();
  await expect(page).toHaveURL(/heliopolis/);
  await page.goto(`${url}/board-games`);
  const myGames = page.getByRole('region', { name: 'My games' });
  await expect(myGames).toContainText('You already are in a game');

  await page.getByRole('tab', { name: 'Over days' }).click();
  await page.getByRole('button', { name: 'Create the table' }).click();
  await page.getByRole('radio', { name: /^3.jours/ }).click();
  await page.getByRole('radio', { name: '2', exact: true }).click();
  await expect(page.getByRole('radio', { name: '2', exact: true })).toBeChecked();
  await expect(page.getByRole('radio', { name: /^3.jours/ })).toBeChecked();
  await expectUsable(page);
  const gameId = page.url().split('/').at(-1);
  await page.goto(`${url}/board-games`);
  const row = myGames.getByRole('link', { name: /^Terraforming/ });
  await expect(row).toContainText('1 of 2 seated');

  const [friend, me] = await Promise.all(
    ['joueur2', 'joueur1'].map(
      async (name) => new TestClient(url, await signIn(url, name), { query: { table: gameId } }),
    ),
  );
  await friend.join(gameId);
  await row.getByText('Start').click();
  await page.getByRole('button', { name: 'Lancer la partie' }).click();
  await friend.until(() => friend.actions.length > 0);
  await page.goto(url);
  await expect(page.getByText('It is your turn in 1 game')).toBeVisible();
  await page.goto(`${url}/board-games`);
  await expect(myGames.getByRole('list', { name: 'Your turn · 1' })).toContainText(
    /Generation 1 · joueur2 (71 hr|3 days) left/,
  );
  await expectUsable(page);

  await me.until(() => me.actions.length > 0);
  while (me.actions.length > 0) await me.playWith(RULES.terraforming.bot, 1);
  await expect(myGames.getByRole('list', { name: 'Waiting' })).toContainText('waiting for joueur2');
  for (const client of [friend, me]) client.close();
});

test('a guest is told the pace before sitting down, and finds the table again', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  await page.getByRole('tab', { name: 'Over days' }).click();
  await page.getByRole('button', { name: 'Create the table' }).click();
  const link = await scanInvitation(page);
  const guest = await newPage();
  await guest.goto(link);
  await expect(guest.getByText('Over days')).toBeVisible();
  await joinAsGuest(guest, link, 'Invitée');
  await guest.goto(`${url}/join`);
  await guest.getByRole('link', { name: /^Terraforming 2 of 4 seated/ }).click();
  await expect(guest).toHaveURL(page.url());
});
