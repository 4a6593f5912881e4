import type { Locator, Page } from '@playwright/test';
import { expect, expectUsable } from './app';

/** Checks the consult tabs, or only the one with this name, and comes back to the decision. */
export async function expectConsultTabsUsable(page: Page, name?: string) {
  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  const view = page.getByRole('tabpanel', { name: 'CONSULTER' });
  const tabs = view.getByRole('tablist', { name: 'Consulter' }).getByRole('tab', { name });
  await tabs.first().waitFor();
  for (const tab of await tabs.all()) {
    await tab.click();
    // The content follows the tab by a render. It is named by the tab's text, less its badge.
    const label = await tab.evaluate((button) => button.firstChild.textContent);
    await expect(view.getByRole('tabpanel', { name: label, exact: true })).toBeVisible();
    await expectUsable(page);
  }
  await page.getByRole('tab', { name: 'JOUER' }).click();
}

/** Checks the television of the table that `page` sits at, once it shows `landmark`. */
export async function expectTelevisionUsable(page: Page, landmark: (tv: Page) => Locator) {
  const { origin, pathname } = new URL(page.url());
  const tv = await page.context().newPage();
  await tv.setViewportSize({ width: 1280, height: 720 });
  await tv.goto(`${origin}/monitor${pathname}`);
  await expect(landmark(tv).first()).toBeVisible();
  await expectUsable(tv);
  await tv.close();
}

/** Checks the table's menu, then the layout of a wide screen, and comes back to the phone's. */
export async function expectMenuAndWideLayoutUsable(page: Page) {
  await page.getByRole('button', { name: /^Vous/ }).and(page.locator('[aria-haspopup]')).click();
  const menu = page.getByRole('dialog', { name: 'À cette table' });
  await expect(menu).toBeVisible();
  await expectUsable(page);
  await menu.getByRole('button', { name: 'Fermer' }).click();

  const phone = page.viewportSize();
  const board = page.getByRole('complementary', { name: 'PLATEAU' });
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(board).toBeVisible();
  await expectUsable(page);
  await page.setViewportSize(phone);
  await expect(board).toHaveCount(0);
}
