import { GAME_KEYS } from '../../src/protocol/games';
import { signIn } from '../support/client';
import { decisionsOf, openReplay, openTable } from '../support/weight';
import { percentile, printTable, slowDown, verdict, withPhones, withSimulator } from './support';

/** Lighthouse's slow 4G. Throughputs are in bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const RUNS = 3;
const TARGET_MS = { cold: 3000, again: 1000 };

/** Runs in the page. A turn is playable from the frame that follows its first live button. */
function observe() {
  window.playableAt = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector('[aria-label=JOUER] button:enabled'))
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
  });
}

/** A first visit with an empty cache, then a second from another page. */
async function visitTwice(page, { address, token }, isSlowed: boolean) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  if (isSlowed) await slowDown(page);
  await page.addInitScript(observe);
  const visit = async () => {
    await openTable(page, address, token);
    const time = await page.evaluate(() => window.playableAt);
    await page.waitForLoadState('networkidle');
    const bytes = await page.evaluate(
      (until) =>
        performance
          .getEntries()
          .reduce((total, file) => total + (file.responseEnd <= until ? file.transferSize : 0), 0),
      time,
    );
    await page.goto('about:blank');
    return { time, bytes };
  };
  const [cold, again] = [await visit(), await visit()];
  await page.close();
  return { cold: cold.time, again: again.time, bytes: cold.bytes };
}

export default () =>
  withPhones(async (newPhone) => {
    const rows = [];
    for (const gamekey of GAME_KEYS) {
      const flags = ['--replay', decisionsOf(gamekey)[0].file];
      const [plain, slowed] = await withSimulator({ flags }, async (simulator) => {
        // A replay seats its player a second into their first visit. The others find them seated.
        const first = await newPhone();
        await openReplay(first, simulator);
        const seat = {
          address: first.url(),
          token: (await signIn(simulator.url, 'joueur1')).token,
        };
        await first.close();
        const medians = [];
        for (const isSlowed of [false, true]) {
          const runs = [];
          while (runs.length < RUNS) runs.push(await visitTwice(await newPhone(), seat, isSlowed));
          medians.push((name: string) =>
            Math.round(
              percentile(
                runs.map((run) => run[name]),
                0.5,
              ),
            ),
          );
        }
        return medians;
      });
      rows.push({
        Game: gamekey,
        'Its bytes alone, ms': Math.round((1000 * plain('bytes')) / SLOW_4G.downloadThroughput),
        'First visit, ms': plain('cold'),
        'Second visit, ms': plain('again'),
        Target: verdict(plain('cold') <= TARGET_MS.cold && plain('again') <= TARGET_MS.again),
        'CPU slowed 4×: first, second': `${slowed('cold')}, ${slowed('again')}`,
      });
    }
    printTable(rows);
  });
