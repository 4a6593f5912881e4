import { basename } from 'node:path';
import { createRandom, pick } from '../../simulator/games/kit/random';
import { RULES } from '../../simulator/games/registry';
import { decisionsOf, openReplay } from '../support/weight';
import { percentile, printTable, verdict, withPhones, withSimulator } from './support';

const PANELS_PER_GAME = 2;
const TAPS = 40;
/** The browser reports no interaction shorter than this. */
const SHORTEST_MS = 16;

/** Runs in the page. */
function observe() {
  window.feel = { interactions: {}, shift: 0 };
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) window.feel.interactions[id] = Math.max(duration, window.feel.interactions[id] ?? 0);
    }
  }).observe({ type: 'event', durationThreshold: 16 });
  new PerformanceObserver((list) => {
    for (const { hadRecentInput, value } of list.getEntries())
      window.feel.shift += hadRecentInput ? 0 : value;
  }).observe({ type: 'layout-shift', buffered: true });
}

/** Taps the panel's controls at random, and dismisses whatever they open with its first button. */
async function measure(page, simulator) {
  const random = createRandom('taps');
  await page.addInitScript(observe);
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await openReplay(page, simulator);
  await page.waitForLoadState('networkidle');
  for (let tap = 0; tap < TAPS; tap++) {
    const dismiss = page.locator('[role=dialog] button').first();
    const controls = await page
      .locator('[aria-label=JOUER] button:enabled:not([aria-disabled=true], [inert] *):visible')
      .all();
    await ((await dismiss.count()) > 0 ? dismiss : pick(random, controls)).tap();
    await page.waitForTimeout(250);
  }
  const { interactions, shift } = await page.evaluate(() => window.feel);
  const durations = [...Object.values(interactions), ...Array(TAPS).fill(SHORTEST_MS)].slice(
    0,
    TAPS,
  );
  await page.close();
  return { median: percentile(durations, 0.5), p95: percentile(durations, 0.95), shift };
}

const offersIn = ({ state, viewer }) => state.actions[viewer.userId].length;

export default () =>
  withPhones(async (newPhone) => {
    const rows = [];
    for (const gamekey of Object.keys(RULES)) {
      const byOffers = decisionsOf(gamekey).sort((a, b) => offersIn(b) - offersIn(a));
      const heaviest = byOffers.filter(
        (moment) => moment === byOffers.find(({ state }) => state.state === moment.state.state),
      );
      for (const { file, state } of heaviest.slice(0, PANELS_PER_GAME)) {
        const { median, p95, shift } = await withSimulator(
          { flags: ['--replay', file] },
          async (simulator) => measure(await newPhone(), simulator),
        );
        rows.push({
          Panel: `${gamekey} ${state.state} (${basename(file, '.json')})`,
          'Median, ms': median,
          '95th percentile, ms': p95,
          'Layout shift': shift.toFixed(3),
          Target: verdict(p95 < 100 && shift < 0.05),
        });
      }
    }
    printTable(rows);
  });
