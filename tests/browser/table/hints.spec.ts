import type { Page } from '@playwright/test';
import { isAllowed } from '../../../src/protocol/action';
import { createTable, signIn, TestClient } from '../../support/client';
import { expect, expectUsable, watchSeat } from '../support/app';
import { followTheLight } from '../support/light';
import { canPlay, openAs, test } from '../support/startedTable';

/** `HINTED_MOVES=1000` follows the hints to the end of each game. */
const MOVES = Number(process.env.HINTED_MOVES ?? 6);
const SIZES = { phone: { width: 360, height: 740 }, table: { width: 1440, height: 900 } };

const bulb = (page: Page) => page.getByRole('button', { name: 'Un conseil' });
const line = (page: Page) => page.getByRole('region', { name: 'Conseil' });
const sentBy = (seat, name: string) => seat.sent.filter(({ event }) => event === name);

for (const gamekey of ['terraforming', 'megawatt', 'sevenWonders', 'heliopolis', 'throughTheAges'])
  for (const [layout, size] of Object.entries(SIZES))
    test(`following what is lit plays each hint of ${gamekey} on the ${layout}`, async ({
      page,
      serve,
    }) => {
      const { url } = await serve();
      const user = await signIn(url, 'joueur1');
      const table = { gamekey, seats: 3, seed: layout, private: true, start: true };
      const gameId = await createTable(url, user.token, table);
      const me = new TestClient(url, user);
      const seat = watchSeat(page);
      await page.setViewportSize(size);
      await openAs(page, user, `${url}/${gamekey}/${gameId}`);
      for (let moves = 0; moves < MOVES; moves++) {
        // While bots choose too, the hint would change with each of their moves.
        await me.until(() => me.state?.results || (canPlay(me) && me.state.awaited.length === 1));
        if (me.state.results) break;
        const { offerId } = me.actions.find(isAllowed);
        await expect.poll(() => JSON.stringify(seat.state?.actions)).toContain(offerId);
        await bulb(page).click();
        const { action } = await me.send('hint');
        await expect(line(page)).toContainText('Conseil du bot fort');
        if (moves === 0) await expectUsable(page);
        expect(sentBy(seat, 'action')).toHaveLength(moves);
        await followTheLight(page);
        await expect
          .poll(() => sentBy(seat, 'action')[moves]?.message.offerId)
          .toBe(action.offerId);
        await me.until(() => !me.actions.some((offer) => offer.offerId === offerId));
        await expect(line(page)).toHaveCount(0);
      }
      await expect(page.getByRole('alert')).toHaveCount(0);
      me.close();
    });

test('a game that counts warns before its first hint, and a hint can be put out', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const user = await signIn(url, 'joueur1');
  const gameId = await createTable(url, user.token, { start: true });
  const seat = watchSeat(page);
  await openAs(page, user, `${url}/megawatt/${gameId}`);
  await bulb(page).dblclick();
  await expect(line(page)).toContainText('ne comptera pas');
  expect(sentBy(seat, 'hint')).toEqual([]);
  await page.getByRole('button', { name: 'D’accord' }).click();
  await expect(page.locator('[data-ring]')).toBeVisible();
  await page.getByRole('button', { name: 'Fermer le conseil' }).click();
  await expect(page.locator('[data-ring]')).toHaveCount(0);
  await bulb(page).click();
  await expect(page.locator('[data-ring]')).toBeVisible();
  expect(sentBy(seat, 'action')).toEqual([]);
});

test('a rated table has no hint', async ({ page, serve, startTable }) => {
  const { me, address, playUntil } = await startTable((await serve()).url);
  await playUntil(() => canPlay(me));
  await openAs(page, me.user, address);
  await expect(page.getByRole('tabpanel', { name: 'JOUER' })).toBeVisible();
  await expect(bulb(page)).toHaveCount(0);
});
