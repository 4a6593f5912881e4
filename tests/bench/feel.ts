import { basename } from 'node:path';
import { createRandom, pick } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { range } from '../../src/catalogue/lists';
import { decisionsOf, openReplay } from '../support/weight';
import { percentile, printTable, verdict, withPhones, withSimulator } from './support';

const PANELS_PER_GAME = 2;
const VISITS = 2;
const TAPS = 40;
const PAUSE_MS = 250;
/** The browser reports no interaction shorter than this. */
const SHORTEST_MS = 16;
const DOUBLE_TAP_SHIELD = 'div[style*="touch-action"]';

/** Runs in the page. */
function observe() {
  window.feel = { interactions: {}, outcomes: [], shift: 0 };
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

/** Runs in the page. It slows each tap, so it has a visit of its own. */
function observeOutcomes(shield: string) {
  let tappedAt;
  addEventListener(
    'pointerdown',
    ({ timeStamp }) => {
      tappedAt = timeStamp;
      window.feel.outcomes.push(0);
    },
    true,
  );
  // A tap's outcome is on screen after the frame that follows its last change to the page.
  new MutationObserver((changes) => {
    if (tappedAt === undefined) return;
    // The shield is invisible, and goes on a timer.
    if (changes.every(({ removedNodes }) => removedNodes[0]?.matches?.(shield))) return;
    const [tap, start] = [window.feel.outcomes.length - 1, tappedAt];
    requestAnimationFrame(() =>
      scheduler.postTask(() => (window.feel.outcomes[tap] = performance.now() - start), {
        priority: 'user-blocking',
      }),
    );
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** A fixed piece of work in a slowed page: how fast the machine is at this moment. */
async function yardstickMs(page) {
  await slowDown(page);
  const times = await page.evaluate(() =>
    Array.from({ length: 9 }, () => {
      const start = performance.now();
      document.body.innerHTML = '<p>Tablée</p>'.repeat(1000);
      return document.body.offsetHeight && performance.now() - start;
    }),
  );
  await page.close();
  return percentile(times, 0.5);
}

/** Taps the panel's controls at random, and dismisses whatever they open with its first button. */
async function measure(page, simulator, visit: number) {
  const random = createRandom(`taps ${visit}`);
  await page.addInitScript(observe);
  if (visit === VISITS) await page.addInitScript(observeOutcomes, DOUBLE_TAP_SHIELD);
  await slowDown(page);
  await openReplay(page, simulator);
  await page.waitForLoadState('networkidle');
  for (let tap = 0; tap < TAPS; tap++) {
    const dismiss = page.locator('[role=dialog] button').first();
    const controls = await page
      .locator('[aria-label=JOUER] button:enabled:not([aria-disabled=true], [inert] *):visible')
      .all();
    const control = (await dismiss.count()) > 0 ? dismiss : pick(random, controls);
    await control.scrollIntoViewIfNeeded();
    // A tap on the double-tap shield would be timed as a quick one.
    await page.locator(`body > ${DOUBLE_TAP_SHIELD}`).waitFor({ state: 'detached' });
    const { x, y, width, height } = await control.boundingBox();
    // `control.tap()` would run Playwright's own listeners inside the time that is measured.
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
  }
  const { interactions, outcomes, shift } = await page.evaluate(() => window.feel);
  const durations = [...Object.values(interactions), ...Array(TAPS).fill(SHORTEST_MS)].slice(
    0,
    TAPS,
  );
  await page.close();
  return { durations, outcomes, shift };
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
        const visits = await withSimulator({ flags: ['--replay', file] }, async (simulator) => {
          const measured = [];
          for (const visit of range(VISITS + 1))
            measured.push(await measure(await newPhone(), simulator, visit));
          return measured;
        });
        const durations = visits.slice(0, VISITS).flatMap((visit) => visit.durations);
        const p95 = percentile(durations, 0.95);
        const shift = Math.max(...visits.map((visit) => visit.shift));
        rows.push({
          Panel: `${gamekey} ${state.state} (${basename(file, '.json')})`,
          'Median, ms': percentile(durations, 0.5),
          '95th percentile, ms': p95,
          'Outcome drawn, 95th percentile, ms': Math.round(
            percentile(visits[VISITS].outcomes, 0.95),
          ),
          'Layout shift': shift.toFixed(3),
          'Yardstick, ms': Math.round(await yardstickMs(await newPhone())),
          Target: verdict(p95 < 100 && shift < 0.05),
        });
      }
    }
    printTable(rows);
  });
