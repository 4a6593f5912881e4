import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { loadLanguage } from '../../src/components/language/catalogue';
import { INTRO } from '../../src/protocol/state';
import { cutText } from './cutText';
import { frenchOnScreen } from './french';
import { drawScreen } from './realFrame';
import { faultsOnTable } from './tableFaults';
import { inspect, moments } from './tour';

/** The smallest table each way up, the lowest window, the two common laptops, and the largest screen. */
const SCREENS = [
  {
    language: 'fr',
    sizes: [
      [1440, 900],
      [1024, 700],
      [768, 950],
      [1024, 560],
    ],
  },
  {
    language: 'en',
    sizes: [
      [1280, 720],
      [2560, 1440],
    ],
  },
] as const;

for (const { name, load } of moments) {
  test(name, async ({ skip }) => {
    const [game, view] = await load();
    skip(!game.Table || !view.state.board || view.state.state === INTRO);
    for (const { language, sizes } of SCREENS) {
      await loadLanguage(language);
      await page.viewport(sizes[0][0], sizes[0][1]);
      const remove = drawScreen(game, view, language);
      try {
        await expect
          .poll(() => document.querySelector('main > [role=region]'), { timeout: 60_000 })
          .not.toBeNull();
        for (const [width, height] of sizes) {
          await page.viewport(width, height);
          await inspect(`table.${name}`, () => [
            ...cutText(),
            ...faultsOnTable(),
            ...(language === 'en' ? frenchOnScreen() : []),
          ]);
        }
      } finally {
        remove();
      }
    }
  });
}
