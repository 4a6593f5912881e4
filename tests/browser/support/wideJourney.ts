import type { Page } from '@playwright/test';
import { expect, expectUsable, playThroughScreens } from './app';
import { rankingOf } from './gameJourney';
import { wordsOf } from './words';

export const WIDE = { viewport: { width: 1440, height: 900 } };

export const tableOf = (page: Page) => page.getByRole('region', { name: 'Table', exact: true });

/**
 * Plays to the results on the wide table alone, and returns the phases met. `enter` clicks pieces
 * until the confirmation opens, which the Enter key then answers.
 */
export async function playOnTable(page: Page, seat, enter) {
  const t = await wordsOf(page, 'table');
  const confirmation = page.getByRole('dialog', { name: 'Confirmation' });
  const phases = new Set<string>();
  await playThroughScreens(
    page,
    seat,
    async (state, actions) => {
      if (!phases.has(state.state)) {
        await expect(tableOf(page)).toBeVisible();
        await expectUsable(page);
      }
      phases.add(state.state);
      await enter(state, actions);
    },
    Infinity,
    async () => {
      await expect(confirmation.getByRole('button').last()).toBeFocused();
      await page.keyboard.press('Enter');
    },
  );
  await expect(page.getByText(t('results.over'))).toBeVisible();
  await expect(tableOf(page)).toBeVisible();
  await expect(rankingOf(page)).toHaveCount(seat.state.results.length);
  await expectUsable(page);
  return phases;
}
