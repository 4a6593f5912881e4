import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

async function violationsOn(page: Page) {
  // Left to itself, the builder sends the page its megabyte of source twice for each check.
  const loaded = await Promise.all(
    page.frames().map((frame) => frame.evaluate(() => 'axe' in window)),
  );
  const axeSource = loaded.every(Boolean) ? 'undefined' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    // What moves over a screen is hidden from readers, and is half faded most of the time.
    .exclude('[data-motion]')
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** No axe violation, nothing that scrolls sideways, and no target under 44 px. */
export async function expectUsable(page: Page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  expect(await violationsOn(page)).toEqual([]);
  const faults = await page.evaluate(() => {
    const small = [...document.querySelectorAll<HTMLElement>('button, [role=tab]')].filter(
      (target) =>
        target.checkVisibility() &&
        !target.closest('[inert]') &&
        Math.min(target.offsetWidth, target.offsetHeight) < 44,
    );
    const isTooWide = document.documentElement.scrollWidth > innerWidth;
    return [
      ...small.map((target) => `too small: ${target.outerHTML}`),
      ...(isTooWide ? ['scrolls sideways'] : []),
    ];
  });
  expect(faults).toEqual([]);
}
