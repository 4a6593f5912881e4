import { basename } from 'node:path';
import { createRandom, pick } from '../../simulator/engine/random';
import { range } from '../../src/catalogue/lists';
import { GAME_KEYS } from '../../src/protocol/games';
import { decisionsOf, openReplay } from '../support/weight';
import { percentile, withSimulator } from './support';

const OUTCOME_VISITS = 2;
const TAPS = 30;
const PAUSE_MS = 250;
/** The browser reports no interaction shorter than this. */
const SHORTEST_MS = 16;
const DOUBLE_TAP_SHIELD = 'div[style*="touch-action"]';

interface Device {
  open: () => Promise<unknown>;
  /** Selects what can be tapped. */
  controls: string;
}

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

/** Taps controls at random, and dismisses whatever they open with its first button. */
async function visit(device: Device, simulator, number: number) {
  const random = createRandom(`taps ${number}`);
  const page = await device.open();
  await page.addInitScript(observe);
  if (number > 0) await page.addInitScript(observeOutcomes, DOUBLE_TAP_SHIELD);
  await openReplay(page, simulator);
  await page.waitForLoadState('networkidle');
  for (let tap = 0; tap < TAPS; tap++) {
    const dismiss = page.locator('[role=dialog] button').first();
    const controls = await page
      .locator(`${device.controls}:not(:disabled, [aria-disabled=true], [inert] *):visible`)
      .all();
    const control = (await dismiss.count()) > 0 ? dismiss : pick(random, controls);
    await control.scrollIntoViewIfNeeded();
    // A tap on the double-tap shield would be timed as a quick one.
    await page.locator(`body > ${DOUBLE_TAP_SHIELD}`).waitFor({ state: 'detached' });
    const { x, y, width, height } = await control.boundingBox();
    // `control.tap()` would run Playwright's own listeners inside the time that is measured.
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle, { timeout: 2000 })));
  }
  const { interactions, outcomes, shift } = await page.evaluate(() => window.feel);
  await page.close();
  const paints = [...Object.values(interactions), ...Array(TAPS).fill(SHORTEST_MS)].slice(0, TAPS);
  return { paints, outcomes, shift };
}

const offersIn = ({ state, viewer }) => state.actions[viewer.userId].length;

/** Each game's panels with the most offers. */
export const heaviestPanels = (perGame: number) =>
  GAME_KEYS.flatMap((gamekey) => {
    const byOffers = decisionsOf(gamekey).sort((a, b) => offersIn(b) - offersIn(a));
    return byOffers
      .filter(
        (moment) => moment === byOffers.find(({ state }) => state.state === moment.state.state),
      )
      .slice(0, perGame)
      .map(({ file }) => ({ file, name: `${gamekey}, ${basename(file, '.json')}` }));
  });

/** One visit times the next paint, and the others the whole outcome. */
export function measureTaps(device: Device, file: string) {
  return withSimulator({ flags: ['--replay', file] }, async (simulator) => {
    const visits = [];
    for (const number of range(1 + OUTCOME_VISITS))
      visits.push(await visit(device, simulator, number));
    const outcomes = visits.flatMap((one) => one.outcomes);
    const slowest = percentile(outcomes, 0.95);
    const columns = {
      'Next paint, 95th percentile, ms': percentile(visits[0].paints, 0.95),
      'Outcome, median, ms': Math.round(percentile(outcomes, 0.5)),
      'Outcome, 95th percentile, ms': Math.round(slowest),
      'Layout shift': Math.max(...visits.map(({ shift }) => shift)).toFixed(3),
    };
    return { slowest, columns };
  });
}
