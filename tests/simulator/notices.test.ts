import { describe, expect, test } from 'vitest';
import { GLANCE_MS, IDLE_MS, REACTION_MS, RECHECK_MS } from '../../simulator/notices/Notifier';
import { createTable } from '../support/client';
import { noticeTable } from '../support/notices';
import { DAY, HOUR } from '../support/slowTables';
import { secondConnection } from '../support/storage';

async function subscribed(settings?: object) {
  const table = await noticeTable(settings);
  const { received } = await table.subscribe(table.waiter, 201, 'en');
  return {
    ...table,
    titles: () => received.map(({ title }) => title.replace('Megawatt: ', '')),
    async openPage(looking?: object) {
      const page = await table.server.open(table.waiter, table.gameId);
      if (looking) expect(await page.send('looking', looking)).toEqual({ ok: true });
      return page;
    },
    async giveTurn() {
      table.play();
      await table.settle();
    },
  };
}

const TURN = ['your turn'];
const [VISIBLE, HIDDEN] = [{ isVisible: true }, { isVisible: false }];

describe('one notice a turn', () => {
  test('also across a restart, and an undo that takes the turn away and gives it back', async () => {
    const { server, titles, giveTurn, wait, mover, gameId, mails } = await subscribed();
    await giveTurn();
    await server.restartAfter(HOUR);
    const page = await server.open(mover, gameId);
    expect(await page.send('undo', {})).toEqual({ ok: true });
    await giveTurn();
    await wait(HOUR);
    expect(server.calls.slice(-3).map(({ userId }) => userId === mover._id)).toEqual([
      false,
      true,
      false,
    ]);
    expect([titles(), mails()]).toEqual([TURN, []]);
  });

  test('a turn that was taken back before it was told is told when it comes back', async () => {
    const { server, titles, giveTurn, wait, mover, gameId, openPage } = await subscribed();
    const page = await openPage(VISIBLE);
    await giveTurn();
    await (await server.open(mover, gameId)).send('undo', {});
    await server.close(page);
    await wait(RECHECK_MS);
    expect(titles()).toEqual([]);
    await giveTurn();
    expect(titles()).toEqual(TURN);
  });

  test('a turn that its player came for, and found taken back, is told again', async () => {
    const { server, titles, giveTurn, mover, gameId, openPage } = await subscribed();
    await giveTurn();
    await (await server.open(mover, gameId)).send('undo', {});
    await server.close(await openPage(VISIBLE));
    await giveTurn();
    expect(titles()).toEqual([...TURN, ...TURN]);
  });

  test('and one reminder as a long limit runs out', async () => {
    const { titles, giveTurn, wait } = await subscribed({ pace: 'slow', turnLimitMs: DAY });
    await giveTurn();
    await wait(22 * HOUR);
    await wait(HOUR);
    expect(titles()).toEqual([...TURN, 'your time is running out']);
  });

  test('a notice that meets another program’s lock leaves once it has gone', async () => {
    const { server, titles, play, settle, wait } = await subscribed();
    const other = secondConnection(server.simulator);
    play();
    other.exec('BEGIN IMMEDIATE');
    await expect.poll(() => server.simulator.errors).toHaveLength(1);
    other.exec('ROLLBACK');
    await settle();
    await wait(HOUR);
    expect(titles()).toEqual(TURN);
  });

  test('a host is told that their slow table is full, and everyone that a game is over', async () => {
    const { server, titles, mover, waiter, settle, awaited, play, mails } = await subscribed();
    const gameId = await createTable(server.simulator.url, waiter.token, { pace: 'slow' });
    await server.open(mover, gameId);
    await settle();
    expect(titles()).toEqual(['your table is full']);

    while (awaited()) play(awaited() === mover._id ? mover : waiter);
    await settle();
    expect(titles().slice(1)).toEqual(['the game is over']);
    expect(mails()).toMatchObject([{ subject: expect.stringContaining('the game is over') }]);
    const { notices } = server.simulator.store;
    notices.forgetEndedTables();
    expect(secondConnection(server.simulator).rows('SELECT reason FROM notices')).toEqual([
      { reason: 'full' },
    ]);
  }, 30_000);
});

describe('looking at the table', () => {
  test('a socket that never said anything is looking, for as long as it stays', async () => {
    const { server, titles, giveTurn, wait, openPage } = await subscribed();
    const page = await openPage();
    await giveTurn();
    await wait(HOUR);
    expect(titles()).toEqual([]);
    await server.close(page);
    await wait(RECHECK_MS);
    expect(titles()).toEqual(TURN);
  });

  test('a hidden tab, a television, the lobby and another table silence nothing', async () => {
    const { server, titles, giveTurn, openPage, waiter, gameId } = await subscribed();
    await openPage(HIDDEN);
    await server.simulator.connectAs(waiter).join(gameId, { type: 'MONITOR' });
    await server.simulator.connectAs(waiter).send('looking', VISIBLE);
    await server.open(waiter, await createTable(server.simulator.url, waiter.token, {}));
    await giveTurn();
    expect(titles()).toEqual(TURN);
  });

  test('of two tabs, the visible one counts, until nobody has touched it for a while', async () => {
    const { titles, giveTurn, wait, openPage } = await subscribed();
    await openPage(VISIBLE);
    await openPage(HIDDEN);
    await giveTurn();
    await wait(IDLE_MS - RECHECK_MS);
    expect(titles()).toEqual([]);
    await wait(RECHECK_MS);
    expect(titles()).toEqual(TURN);
  });

  test.each([
    ['is told after a moment', false, TURN],
    ['is not told if they reach for it', true, []],
  ])('whoever has long only watched the page %s', async (_name, touches, told) => {
    const { titles, giveTurn, wait, openPage } = await subscribed();
    const page = await openPage({ isVisible: true, idleMs: HOUR });
    await giveTurn();
    await wait(GLANCE_MS - RECHECK_MS);
    expect(titles()).toEqual([]);
    if (touches) await page.send('looking', VISIBLE);
    await wait(HOUR);
    expect(titles()).toEqual(told);
  });

  test('a phone that locks as the turn comes back is told', async () => {
    const { titles, giveTurn, wait, openPage } = await subscribed({});
    const page = await openPage(VISIBLE);
    await giveTurn();
    await wait(REACTION_MS);
    await page.send('looking', { isVisible: false, idleMs: REACTION_MS - 500 });
    await wait(RECHECK_MS);
    expect(titles()).toEqual(TURN);
  });

  test('a turn that was seen, or played, is not told on leaving', async () => {
    const { server, titles, giveTurn, wait, openPage, play, waiter, mails } = await subscribed();
    const page = await openPage(VISIBLE);
    await giveTurn();
    await wait(REACTION_MS);
    await page.send('looking', VISIBLE);
    await server.restartAfter(0);
    await wait(HOUR);
    expect([titles(), mails()]).toEqual([[], []]);

    const next = await openPage();
    play(waiter);
    await giveTurn();
    play(waiter);
    await server.close(next);
    await wait(HOUR);
    expect(server.calls.filter(({ userId }) => userId === waiter._id).length).toBeGreaterThan(1);
    expect(titles()).toEqual([]);
  });

  test('a notice that was held back outlives a restart', async () => {
    const { server, titles, giveTurn, wait, openPage } = await subscribed();
    await openPage(VISIBLE);
    await giveTurn();
    await server.restartAfter(HOUR);
    expect(titles()).toEqual([]);
    await wait(GLANCE_MS);
    expect(titles()).toEqual(TURN);
  });
});
