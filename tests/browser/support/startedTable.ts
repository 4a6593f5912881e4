import type { Page } from '@playwright/test';
import { RULES } from '../../../simulator/games/registry';
import { isAllowed } from '../../../src/protocol/action';
import { createTable, signIn, TestClient } from '../../support/client';
import { test as base } from './app';

/** A headless page is never hidden: this says that it is, or that it is shown again. */
export const setHidden = (page: Page, isHidden: boolean) =>
  page.evaluate((hidden) => {
    const value = hidden ? 'hidden' : 'visible';
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);

/** Signs a page in by its storage, and opens an address. */
export async function openAs(page: Page, { token }: { token?: string }, address: string) {
  await page.addInitScript(
    (saved) => localStorage.setItem('tablee.signIn', saved),
    JSON.stringify({ version: 1, token }),
  );
  await page.goto(address);
}

export const canPlay = (client: TestClient) => client.actions.some(isAllowed);

export const test = base.extend({
  /** Starts a game between joueur1 (`me`) and joueur2 (`rival`), who each keep a socket at it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async startTable({}, provide) {
    const clients = [];
    const users = new Map();
    await provide(async (url: string, { gamekey = 'megawatt', ...table } = {}) => {
      if (!users.has(url))
        users.set(url, [await signIn(url, 'joueur1'), await signIn(url, 'joueur2')]);
      const gameId = await createTable(url, users.get(url)[0].token, { gamekey, ...table });
      const [me, rival] = users
        .get(url)
        .map((user) => new TestClient(url, user, { query: { table: gameId } }));
      clients.push(me, rival);
      await me.join(gameId);
      await rival.join(gameId);
      await me.send('start');
      await rival.until(() => rival.state.board);

      const moveOf = (client) => RULES[gamekey].bot(client.state, client.user._id, [1, 2, 3, 4]);
      /** An answer on each socket comes after every state that was sent to it. */
      const settle = () => Promise.all([me, rival].map((client) => client.join(gameId)));
      async function play(client) {
        const outcome = await client.send('action', moveOf(client));
        if (!outcome.ok) throw new Error(`refused: ${outcome.message}`);
        await settle();
      }
      /** Plays for both, the rival first, until `isThere`. */
      async function playUntil(isThere: () => unknown) {
        await settle();
        while (!isThere()) {
          const mover = [rival, me].find(canPlay);
          if (mover) await play(mover);
          else await Promise.race([me, rival].map((client) => client.until(() => canPlay(client))));
        }
      }
      return { gameId, address: `${url}/${gamekey}/${gameId}`, me, rival, moveOf, play, playUntil };
    });
    for (const client of clients) client.close();
  },
});
