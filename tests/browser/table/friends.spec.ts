import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/sevenWonders/bot';
import { enterSevenWondersMove } from '../games/sevenWondersMoves';
import {
  confirm,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from '../support/app';
import { joinAsGuest, PHONE, scan, scanInvitation, seatOf, typeName } from '../support/friends';
import { hostTable, startGame } from '../support/gameJourney';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

function play({ page, seat }, moves?: number) {
  const random = createRandom('friends');
  const enter = async (state, actions) => {
    const { offerId } = bot(state, seat.userId, random);
    await enterSevenWondersMove(
      page,
      state.state,
      actions,
      actions.find((action) => action.offerId === offerId),
    );
  };
  return playThroughScreens(page, seat, enter, moves);
}

test('a host and two guests go from a link to a rematch, across a restart', async ({
  page,
  newPage,
  serve,
}) => {
  const first = await serve();
  const host = { page, seat: await hostTable(page, first.url, '7 Wonders', 3) };
  await page.getByRole('radio', { name: 'Privée' }).click();
  await page.getByRole('checkbox', { name: 'Leaders' }).click();
  await expect(page.getByRole('checkbox', { name: 'Leaders' })).not.toBeChecked();
  await expectUsable(page);
  await button(page, 'Copier le lien').click();
  await expect(button(page, 'Lien copié')).toBeVisible();
  const link = await clipboardOf(page);
  expect(await scanInvitation(page)).toBe(link);

  const guests = [];
  for (const name of ['Marie', '<b>Zoé</b>']) {
    const phone = await newPage(PHONE);
    guests.push({ page: phone, seat: await joinAsGuest(phone, link, name) });
    await expect(seatOf(page, name)).toContainText('connecté');
  }
  const [marie, zoe] = guests;
  const everyone = [host, ...guests];
  await expectUsable(marie.page);

  await button(marie.page, 'Discussion').click();
  await marie.page.getByLabel('Votre message').fill('<i>On commence ?</i>');
  await button(marie.page, 'Envoyer').click();
  await expect(marie.page.getByLabel('Votre message')).toHaveValue('');
  await expectUsable(marie.page);
  await button(marie.page, 'Fermer').click();
  await expect(button(page, 'Discussion, 1 message non lu')).toBeVisible();

  await startGame(page);
  await Promise.all(everyone.map((player) => play(player, 4)));
  await expectUsable(page);

  await first.stop('SIGKILL');
  await expect(marie.page.getByText('Reconnexion…')).toBeVisible();
  // The host goes to wait in the lobby. A guest has none, and waits at the table.
  await expect(page).toHaveURL(/board-games/);
  await zoe.page.goto('about:blank');
  for (const { seat } of everyone) seat.state = undefined;
  await serve('--port', new URL(first.url).port);
  await zoe.page.goto(link);

  await button(page, 'Discussion, 1 message non lu').click();
  await expect(page.getByRole('log')).toContainText('<i>On commence ?</i>');
  await button(page, 'Fermer').click();
  await expect(button(page, 'Discussion')).toBeVisible();
  await Promise.all(everyone.map((player) => play(player)));
  const { gameId, options } = host.seat.state.table;
  const tv = await page.context().newPage();
  await tv.goto(`${first.url}/monitor/sevenWonders/${gameId}`);

  await marie.page.getByRole('button', { name: /^Revanche/ }).click();
  await expect(seatOf(marie.page, 'joueur1')).toContainText('attendu');
  await expect(page.getByText('Marie attend la revanche.')).toBeVisible();
  for (const player of [host, zoe])
    await player.page.getByRole('button', { name: /^Revanche/ }).click();
  await expect(page.getByText('connecté', { exact: true })).toHaveCount(2);
  await expect(tv.getByText('Tout le monde est là.')).toBeVisible();
  await tv.close();
  await startGame(page);
  await Promise.all(everyone.map((player) => play(player, 1)));
  for (const { seat } of everyone) {
    expect(seat.state.table).toMatchObject({ options, private: true });
    expect(seat.state.table.gameId).not.toBe(gameId);
  }
  expect(options.leaders).toBe(false);
});

test('a guest comes by the short code, moves to another device, and signs up there', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  await hostTable(page, url, 'Megawatt', 2);
  const code = await page
    .getByRole('region', { name: 'Invitation' })
    .getByRole('strong')
    .textContent();

  const phone = await newPage(PHONE);
  await phone.goto(`${url}/join`);
  await phone.getByLabel('Table code').fill(code.toLowerCase());
  await button(phone, 'Find the table').click();
  await expect(
    phone.getByRole('heading', { name: 'joueur1 invites you to Megawatt' }),
  ).toBeVisible();
  await expect(button(phone, 'Take a seat')).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);
  await typeName(phone, 'JOUEUR1');
  await expect(phone.getByRole('alert')).toHaveText('Someone at this table already has that name.');
  await typeName(phone, 'Marie');
  await expect(seatOf(page, 'Marie')).toContainText('connecté');
  await startGame(page);
  const table = page.url();

  await button(phone, 'Vous').click();
  await phone.getByRole('link', { name: 'Changer d’appareil' }).click();
  await button(phone, 'Move to another device').click();
  const tablet = await newPage(PHONE);
  await tablet.goto(await scan(phone, 'QR code of your seat'));
  await expectUsable(phone);
  await button(tablet, 'Carry on here').click();
  await expect(tablet.getByRole('main', { name: 'Marie' })).toBeVisible();
  await phone.goto(table);
  await expect(phone).toHaveURL(/login/);

  await tablet.getByRole('link', { name: 'Retour' }).click();
  await tablet.getByRole('link', { name: 'Make an account' }).click();
  await expect(tablet.getByLabel('Username')).toHaveValue('Marie');
  await tablet.getByLabel('Email').fill('marie@tablee.example');
  await tablet.getByLabel('Password').fill('a long secret');
  await tablet.getByRole('button', { name: /^Sign ?up$/i }).click();
  await expect(tablet.getByText('Your account plays by invitation')).toBeVisible();

  await signIn(phone, 'Marie', 'a long secret');
  await expect(phone.getByRole('main', { name: 'Marie' })).toBeVisible();
});

test('a link says when it is wrong or renewed, and when its table is full or has started', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  await hostTable(page, url, 'Megawatt', 2);
  const old = await scanInvitation(page);
  const phone = await newPage(PHONE);
  await joinAsGuest(phone, old, 'Marie');
  await button(page, 'Retirer Marie').click();
  await confirm(page);
  await expect(phone.getByText('The host has removed you from this table.')).toBeVisible();

  await button(page, 'Renouveler l’invitation').click();
  await confirm(page);
  await expect.poll(() => scanInvitation(page)).not.toBe(old);
  const link = await scanInvitation(page);
  const stranger = await newPage(PHONE);
  async function expectTold(address: string, message: string) {
    await stranger.goto(address);
    await expect(stranger.getByText(message)).toBeVisible();
    await expect(button(stranger, 'Take a seat')).toHaveCount(0);
  }
  await expectTold(`${url}/join/nonsense`, 'No table has this link or code.');
  await expectTold(old, 'The host has replaced this invitation.');
  await page.getByRole('button', { name: 'ajouter un bot' }).click();
  await expect(page.getByText('La table est complète.')).toBeVisible();
  await expectTold(link, 'Every seat is taken.');
  await startGame(page);
  await expect(page.getByRole('tab', { name: 'CONSULTER' })).toBeVisible();
  await expectTold(link, 'The game has already started.');
});

test('a private table opens on a television from its waiting room, or by its code', async ({
  page,
  newPage,
  serve,
}) => {
  const { url } = await serve();
  await hostTable(page, url, 'Megawatt', 2);
  await page.getByRole('radio', { name: 'Privée' }).click();
  await expect(page.getByText('Table privée', { exact: true })).toBeVisible();
  const link = await scanInvitation(page);
  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Ouvrir sur une télé' }).click();
  const tv = await opening;
  await tv.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(() => scan(tv, 'Code QR de la table')).toBe(link);

  const borrowed = await newPage({ viewport: { width: 1280, height: 720 } });
  await borrowed.goto(`${url}/monitor`);
  await signIn(borrowed, 'joueur2');
  await button(borrowed, 'Show a table by its code').click();
  await expect(borrowed.getByLabel('Table code')).toBeFocused();
  await expectUsable(borrowed);
  await borrowed.keyboard.type(`${link.split('/').at(-1).slice(0, 5)}\n`);
  await expect.poll(() => scan(borrowed, 'Code QR de la table')).toBe(link);
});

test('from the demo’s sign-in page, a game is two clicks away', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = watchSeat(page);
  await page.goto(`${url}/login`);
  await page.getByRole('button', { name: 'joueur1' }).click();
  await button(page, 'Play against bots now Megawatt').click();
  await expect(page.getByRole('tab', { name: 'JOUER' })).toBeEnabled();
  expect(seat.state.networkPlayers.filter((player) => player.bot)).toHaveLength(2);
});
