import type { Page } from '@playwright/test';
import { kindOf } from '../../../src/protocol/action';
import { expect, expectUsable } from '../support/app';
import { canPlay, openAs, test } from '../support/startedTable';

const SCREENS = {
  'a phone': { width: 360, height: 640 },
  'a very small phone': { width: 320, height: 568 },
  'a phone held sideways': { width: 844, height: 390 },
  'a wide table': { width: 1024, height: 700 },
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const send = (client, kind: string, inputs = {}) =>
  client.send('action', { ...client.actions.find((offer) => kindOf(offer) === kind), ...inputs });

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use({ viewport });

    test('a maximum bid is set, changed, withdrawn, and wins a plant', async ({
      page,
      serve,
      startTable,
    }) => {
      const { url } = await serve();
      const { address, me, rival } = await startTable(url);
      await me.until(() => me.state.board);
      const [opener, bidder] = canPlay(me) ? [me, rival] : [rival, me];
      const bids = () => opener.state.board.auction?.bids[bidder.user._id];
      async function setMaximum(control: string, amount: number) {
        await button(page, control).click();
        await page.getByRole('slider').fill(`${amount}`);
        await expectUsable(page);
        await button(page, `Jusqu’à ${amount}`).click();
        await expect(button(page, `Maximum ${amount}`)).toBeVisible();
      }
      await openAs(page, bidder.user, address);
      await send(opener, 'NewAuctionAction');
      await expect(button(page, 'Enchérir à 4')).toBeVisible();
      await expect(button(page, 'Mise maximale')).toBeVisible();
      await expectUsable(page);

      await setMaximum('Mise maximale', 10);
      await expect.poll(bids).toBe(4);
      await page.reload();
      await setMaximum('Maximum 10', 20);
      await expectUsable(page);
      await send(opener, 'AuctionAction', { auctionValue: 12 });
      expect(bids()).toBe(13);

      await button(page, 'Maximum 20').click();
      await button(page, 'Retirer ma mise maximale').click();
      await expect(button(page, 'Mise maximale')).toBeVisible();
      await send(opener, 'AuctionAction');
      await expect(button(page, 'Enchérir à 15')).toBeVisible();

      await setMaximum('Mise maximale', 30);
      await send(opener, 'ActionAuctionPass');
      await expect(button(page, 'Maximum 30')).toBeHidden();
      expect(opener.state.board.players).toContainEqual(
        expect.objectContaining({ userId: bidder.user._id, plants: [3], money: 35 }),
      );
    });

    test('a pass is left in advance, withdrawn, and made when the turn comes', async ({
      page,
      serve,
      startTable,
    }) => {
      const { url } = await serve();
      const { address, me, rival, playUntil } = await startTable(url, { gamekey: 'terraforming' });
      const isAtMenu = (client) => client.actions.some((offer) => kindOf(offer) === 'ActionPass');
      await playUntil(() => me.state.board.generation === 2 && [me, rival].some(isAtMenu));
      const [active, waiting] = canPlay(me) ? [me, rival] : [rival, me];
      await openAs(page, waiting.user, `${address}?lang=en`);
      async function passInAdvance() {
        await button(page, 'Pass on my turn').click();
        await expectUsable(page);
        await button(page, 'Yes').click();
        await expect(button(page, 'You will pass · Withdraw')).toBeVisible();
      }

      await passInAdvance();
      await expectUsable(page);
      await button(page, 'You will pass · Withdraw').click();
      await passInAdvance();
      await send(active, 'ActionPass');
      const lastPass = active.state.log.findLast(({ phrase }) => phrase.key === 'passes');
      expect(lastPass.userId).toBe(waiting.user._id);
      expect(active.state.board.stage).not.toBe('actions');
      await expect(button(page, 'You will pass · Withdraw')).toBeHidden();
    });
  });
}
