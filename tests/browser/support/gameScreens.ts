import type { Locator, Page } from '@playwright/test';
import { expect, expectUsable } from './app';
import { wordsOf } from './words';

/** Checks the consult tabs, or only the one with this name, and comes back to the decision. */
export async function expectConsultTabsUsable(page: Page, name?: string) {
  const t = await wordsOf(page, 'table');
  await page.getByRole('tab', { name: t('consult') }).click();
  const view = page.getByRole('tabpanel', { name: t('consult') });
  const tabs = view.getByRole('tablist', { name: t('consultTabs') }).getByRole('tab', { name });
  await tabs.first().waitFor();
  for (const tab of await tabs.all()) {
    await tab.click();
    // The content follows the tab by a render. It is named by the tab's text, less its badge.
    const label = await tab.evaluate((button) => button.firstChild.textContent);
    await expect(view.getByRole('tabpanel', { name: label, exact: true })).toBeVisible();
    await expectUsable(page);
  }
  await page.getByRole('tab', { name: new RegExp(`^${t('play')}\\b`) }).click();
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
  const t = await wordsOf(page, 'table');
  const common = await wordsOf(page, 'common');
  await page
    .getByRole('button', { name: new RegExp(`^${t('you')}`) })
    .and(page.locator('[aria-haspopup]'))
    .click();
  const menu = page.getByRole('dialog', { name: t('menu.title') });
  await expect(menu).toBeVisible();
  await expectUsable(page);
  await menu.getByRole('button', { name: common('close') }).click();

  const phone = page.viewportSize();
  const board = page
    .getByRole('region', { name: t('table'), exact: true })
    .or(page.getByRole('complementary', { name: t('boardTab') }));
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(board).toBeVisible();
  await expectUsable(page);
  await page.setViewportSize(phone);
  await expect(board).toHaveCount(0);
}
