import { expect, type Page } from '@playwright/test';

/** Presses what is lit, up to Oui. Each press is a real one, in the middle of the ring. */
export async function followTheLight(page: Page) {
  for (let control; control !== 'yes';) {
    await expect(page.locator('[data-ring]')).toBeInViewport({ ratio: 0.9 });
    control = await page.locator('[data-lit]').getAttribute('data-control');
    await page.locator('[data-lit]').click();
    // The light follows at the next frame.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
}
