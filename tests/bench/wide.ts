import { setTimeout as sleep } from 'node:timers/promises';
import { RULES } from '../../simulator/games/registry';
import { startFourPlayers } from '../support/fourPlayers';
import { openTable, WIDE_TABLE } from '../support/weight';
import { printTable, verdict, withPhones, withSimulator } from './support';
import { heaviestPanels, measureTaps } from './taps';

/** By touch, since a mouse that rests on a piece opens its explanation, which is no outcome of a tap. */
const DESKTOP = { viewport: { width: 1440, height: 900 }, isMobile: false };
const TARGET_MS = 100;
/** 60, less the odd frame that any page drops. */
const TARGET_FPS = 58;
const MOVES_BEFORE = 25;
const MOVE_GAP_MS = 700;
const FILMED_MS = 15_000;

/** Runs in the page. The gaps between frames, while something is on its way. */
async function film(durationMs: number) {
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (const end = last + durationMs; last < end;) {
    const isMoving = document
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === 'running' && effect.getComputedTiming().endTime < Infinity,
      );
    const now = await new Promise(requestAnimationFrame);
    if (isMoving) gaps.push(now - last);
    last = now;
  }
  return gaps;
}

const perSecond = (gaps: number[]) =>
  (1000 * gaps.length) / gaps.reduce((all, gap) => all + gap, 0);

/** Four sockets play a real game, and the first one's player looks on from the wide table. */
function measureMotion(page, rules) {
  return withSimulator({}, async ({ url }) => {
    const table = await startFourPlayers(url, rules);
    while (table.moves < MOVES_BEFORE) await table.play();
    await openTable(page, table.address, table.first.user.token);
    // Motion is fetched at the first move.
    await table.play();
    await page.waitForLoadState('networkidle');
    const filmed = page.evaluate(film, FILMED_MS);
    while (!(await Promise.race([filmed, sleep(MOVE_GAP_MS)]))) await table.play();
    table.close();
    await page.close();
    return filmed;
  });
}

export default () =>
  withPhones(async (newPhone) => {
    const desktop = {
      open: () => newPhone(DESKTOP),
      // The table’s menu has no first button that closes it.
      controls: `${WIDE_TABLE} :is([data-piece=lit], button:not([aria-haspopup]))`,
    };
    const [tapRows, motionRows] = [[], []];
    for (const { name, file } of heaviestPanels(1)) {
      const { slowest, columns } = await measureTaps(desktop, file);
      tapRows.push({ Decision: name, ...columns, Target: verdict(slowest <= TARGET_MS) });
    }
    printTable(tapRows);
    for (const rules of Object.values(RULES)) {
      const gaps = await measureMotion(await desktop.open(), rules);
      motionRows.push({
        Game: rules.key,
        'Frames in motion': gaps.length,
        'In motion, frames a second': perSecond(gaps).toFixed(1),
        Target: verdict(perSecond(gaps) >= TARGET_FPS),
      });
    }
    console.log();
    printTable(motionRows);
  });
