import { join } from 'node:path';
import { Store } from '../../../simulator/store/store';
import { createTable, signIn, TestClient } from '../../support/client';
import { addCrowd } from '../../support/crowd';
import { expect, expectUsable, openSignedIn, test } from '../support/app';

test('among hundreds of players, each list starts short and reaches everyone', async ({
  page,
  newPage,
  serve,
}) => {
  const { url, dataDir } = await serve();
  const store = new Store(join(dataDir, 'demo.db'));
  addCrowd(store, 250);
  store.close();

  await openSignedIn(page, `${url}/board-games`, 'joueur2');
  const ladder = page.getByRole('region', { name: 'Ladder' });
  await expect(ladder.getByRole('listitem')).toHaveCount(51);
  await expect(ladder.getByRole('listitem').last()).toContainText(/^25\d joueur2 \(you\)/);
  await ladder.getByRole('button', { name: 'Show more' }).click();
  await expect(ladder.getByRole('listitem')).toHaveCount(101);
  await expectUsable(page);

  await ladder.getByRole('link', { name: 'Stats' }).click();
  const chosen = page
    .getByRole('combobox', { name: 'Player' })
    .getByRole('option', { selected: true });
  await expect(chosen).toHaveText('joueur2');
  await page.getByRole('searchbox', { name: 'Find a player' }).fill('Joueur4');
  await expect(chosen).toHaveText('joueur4');
  await expectUsable(page);

  const admin = await newPage();
  await openSignedIn(admin, `${url}/admin`, 'admin');
  await expect(admin.getByText('The 200 newest.')).toBeVisible();
  await admin.getByRole('searchbox').fill('foule007');
  await admin.getByRole('checkbox', { name: /foule007/ }).check();
  await expect(admin.getByRole('checkbox')).toHaveCount(1);
});

test('the lobby asks for the history again only when one’s own seats change', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const sit = async (name: string) => {
    const client = new TestClient(url, await signIn(url, name));
    await client.join(await createTable(url, client.user.token, {}));
    return client;
  };
  await openSignedIn(page, `${url}/board-games`, 'joueur1');
  const clients = [await sit('joueur2')];
  await expect(page.getByRole('link', { name: /^Join/ })).toHaveCount(1);
  await page.waitForLoadState('networkidle');
  const asked = [];
  page.on(
    'request',
    (request) => request.url().includes('connectedPlayers') && asked.push(request),
  );

  clients.push(await sit('joueur3'));
  await expect(page.getByRole('link', { name: /^Join/ })).toHaveCount(2);
  expect(asked).toHaveLength(0);
  clients.push(await sit('joueur1'));
  await expect(page.getByRole('button', { name: /^Leave/ })).toBeVisible();
  expect(asked).not.toHaveLength(0);
  for (const client of clients) client.close();
});
