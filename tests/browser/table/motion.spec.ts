import type { Page } from '@playwright/test';
import { confirm, expect, test } from '../support/app';
import { hostTable, startGame, takePlaceAndColour } from '../support/gameJourney';
import { WIDE } from '../support/wideJourney';

/** Runs in the page. Motion is over too soon to be asked about, so it is noted as it starts. */
function noteMotion() {
  const seen = (window.seen = { motion: [], notes: 0 });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    const { spot, shot } = this.dataset;
    const places = new Set(keyframes?.transform ?? keyframes?.translate).size;
    if (spot || shot) seen.motion.push({ name: (shot ?? spot).split(':')[0], moves: places > 1 });
    return animate.call(this, keyframes, options);
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    seen.notes += 1;
    start.call(this, when);
  };
}

const seenOn = (page: Page) => page.evaluate(() => window.seen);
const motionOn = (page: Page) => async () => (await seenOn(page)).motion;

async function sit(page: Page, serve) {
  await page.addInitScript(noteMotion);
  const { sent } = await hostTable(page, (await serve()).url, 'Heliopolis', 2);
  await takePlaceAndColour(page, 'Place 0', 'cyan');
  // The announcement is answered with the same state again, which could hide the first move.
  await expect.poll(() => sent.filter(({ event }) => event === 'id')).toHaveLength(3);
  await startGame(page);
}

async function advance(page: Page) {
  await page.getByRole('button', { name: /2 cases/ }).click();
  await confirm(page);
}

test('a pawn walks on the table and on the television, in silence until sounds are on', async ({
  newPage,
  serve,
}) => {
  const page = await newPage({ ...WIDE, reducedMotion: 'no-preference' });
  await sit(page, serve);
  const tv = await page.context().newPage();
  await tv.addInitScript(noteMotion);
  await tv.goto(page.url().replace('/heliopolis/', '/monitor/heliopolis/'));
  await expect(tv.getByRole('list', { name: 'Piste' })).toBeVisible();

  await advance(page);
  for (const screen of [page, tv])
    await expect.poll(motionOn(screen)).toContainEqual({ name: 'pawn', moves: true });
  expect((await seenOn(page)).notes).toBe(0);

  await page.getByRole('button', { name: 'Menu de la table' }).click();
  await page.getByRole('switch', { name: 'Sons du jeu' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Produire 3 or' }).click();
  // The reload caught up with the game, and showed none of it again.
  expect(await seenOn(page)).toEqual({ motion: [], notes: 0 });
  await confirm(page);
  await expect.poll(motionOn(page)).toContainEqual({ name: 'gain', moves: true });
  await expect.poll(async () => (await seenOn(page)).notes).toBeGreaterThan(0);
  await expect(page.locator('[data-shot], [data-counting]')).toHaveCount(0);
});

test('under reduced motion a move is still shown, by fades alone', async ({ newPage, serve }) => {
  const page = await newPage(WIDE);
  await sit(page, serve);
  await advance(page);
  await expect.poll(motionOn(page)).toContainEqual({ name: 'ring', moves: false });
  expect((await seenOn(page)).motion.filter(({ moves }) => moves)).toEqual([]);
});
