import type { Page } from '@playwright/test';
import { cardUseOf } from '../../../src/protocol/sevenWonders';
import { enterHeliopolisMove } from '../games/heliopolisMoves';
import { enterMegawattMove } from '../games/megawattMoves';
import { enterSevenWondersMove } from '../games/sevenWondersMoves';
import { enterTerraformingMove } from '../games/terraformingMoves';
import { confirm, expect, expectUsable, watchSeat } from '../support/app';
import { canPlay, openAs, test } from '../support/startedTable';

const undoButton = (page: Page) => page.getByRole('button', { name: 'Reprendre mon coup' });
const playPane = (page: Page) => page.getByRole('tabpanel', { name: 'JOUER' });
const undosIn = (seat) => seat.sent.filter(({ event }) => event === 'undo');

/** Megawatt, where I am the first of the two to buy fuel. */
async function atMyFuel(table) {
  const { me, rival } = table;
  await table.playUntil(() => me.state.state === 'BUY_RESOURCES' && canPlay(me) && !canPlay(rival));
  return me.state.board;
}

test('while I wait, one tap takes back my move, and the decision starts clean', async ({
  page,
  serve,
  startTable,
}) => {
  const table = await startTable((await serve()).url);
  const { me } = table;
  const board = await atMyFuel(table);
  const seat = watchSeat(page);
  await openAs(page, me.user, table.address);
  await expect(playPane(page)).toBeVisible();
  const [place, untouched] = [
    await undoButton(page).boundingBox(),
    await playPane(page).innerText(),
  ];

  await enterMegawattMove(page, 'BUY_RESOURCES', table.moveOf(me));
  expect(await playPane(page).innerText()).not.toBe(untouched);
  await confirm(page);
  await me.until(() => me.state.table.canUndo && me.state.board !== board);
  await expect(undoButton(page)).toBeEnabled();
  expect(await undoButton(page).boundingBox()).toEqual(place);
  await expectUsable(page);

  const { undoId } = me.state.table;
  await undoButton(page).dblclick({ delay: 60 });
  await expect(playPane(page)).toHaveText(untouched, { useInnerText: true });
  expect(undosIn(seat).map(({ message }) => message)).toEqual([{ undoId }]);
  expect(me.state.board).toEqual(board);
  await page.reload();
  await expect(playPane(page)).toHaveText(untouched, { useInnerText: true });
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('on a slow link many presses send one undo, and one that is too late says why', async ({
  page,
  serve,
  startTable,
}) => {
  const table = await startTable((await serve()).url);
  const { me, rival } = table;
  await table.playUntil(() => me.state.table.canUndo && canPlay(rival));
  const held = [];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (String(message).includes('"undo"')) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  await openAs(page, me.user, table.address);
  await expect(undoButton(page)).toBeEnabled();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Control+z');
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await table.play(rival);
  await expect(undoButton(page)).toBeDisabled();
  expect(held).toHaveLength(1);
  held[0]();
  await expect(page.getByRole('alert')).toContainText('Trop tard');
});

test('undo gets me out of a Terraforming play that is half made, on the phone and on the table', async ({
  page,
  serve,
  startTable,
}) => {
  const table = await startTable((await serve()).url, { gamekey: 'terraforming' });
  const { me } = table;
  const forest = () =>
    me.state.state === 'MAIN' &&
    me.actions.find(({ ok, actionNames }) => ok !== false && actionNames === 'FOREST');
  await table.playUntil(forest);
  const { board } = me.state;
  await openAs(page, me.user, table.address);
  await enterTerraformingMove(page, 'MAIN', forest());
  await confirm(page);
  await me.until(() => me.state.state !== 'MAIN');
  await undoButton(page).click();
  await expect(playPane(page).getByRole('button', { name: /^Projets/ })).toBeVisible();
  expect(me.state.board).toEqual(board);

  await page.setViewportSize({ width: 1440, height: 900 });
  await me.send('action', forest());
  await expect(page.getByRole('region', { name: 'Table', exact: true })).toContainText(/Placez/);
  await expect(undoButton(page)).toBeEnabled();
  await page.keyboard.press('Meta+z');
  await me.until(() => me.state.state === 'MAIN');
  expect(me.state.board).toEqual(board);
});

test('undo changes a secret choice in 7 Wonders', async ({ page, serve, startTable }) => {
  const { url } = await serve('--bot-delay-ms', '0');
  const table = await startTable(url, { gamekey: 'sevenWonders', seats: 3 });
  const { me, rival } = table;
  await table.playUntil(() => me.state.state === 'MAIN_TURN' && canPlay(me) && canPlay(rival));
  await openAs(page, me.user, table.address);
  await enterSevenWondersMove(page, 'MAIN_TURN', me.actions, table.moveOf(me));
  await confirm(page);
  await expect(page.getByText('On attend')).toContainText('joueur2');
  await undoButton(page).click();
  await expect(playPane(page)).toBeVisible();
  await me.until(() => canPlay(me));

  const discard = me.actions.findLast((action) => cardUseOf(action) === 'discard');
  await enterSevenWondersMove(page, 'MAIN_TURN', me.actions, discard);
  await confirm(page);
  await me.until(() => !canPlay(me));
  await table.play(rival);
  await expect(undoButton(page)).toBeDisabled();
  const mine = me.state.log.findLast(({ userId }) => userId === me.user._id);
  expect(mine.parts.join('')).toMatch(/défausse/);
});

test('a step in Heliopolis is taken back before the bots answer it', async ({
  page,
  serve,
  startTable,
}) => {
  const { url } = await serve('--bot-delay-ms', '0');
  const table = await startTable(url, { gamekey: 'heliopolis', seats: 3 });
  const { me } = table;
  await table.playUntil(() => me.state.state === 'MAIN_STATE' && canPlay(me));
  const { board } = me.state;
  await openAs(page, me.user, table.address);
  await enterHeliopolisMove(page, table.moveOf(me));
  await confirm(page);
  await me.until(() => me.state.table.canUndo);
  await undoButton(page).click();
  await me.until(() => me.state.log.at(-1).phrase.key === 'table.undo');
  expect(me.state.board).toEqual(board);
  await expect(
    playPane(page)
      .getByRole('button', { name: /Choisir/ })
      .first(),
  ).toBeVisible();
});

test('a table that has turned undo off shows no button', async ({ page, serve, startTable }) => {
  const table = await startTable((await serve()).url, { undo: false });
  await openAs(page, table.me.user, table.address);
  await expect(page.getByRole('tab', { name: 'CONSULTER' })).toBeVisible();
  await expect(undoButton(page)).toHaveCount(0);
});
