import { expect, expectUsable, test } from '../support/app';

test('the usability check sees a fault that appears after it first ran', async ({ page }) => {
  await page.setContent('<html lang="fr"><title>Essai</title><main><h1>Essai</h1></main></html>');
  await expectUsable(page);
  await page.locator('main').evaluate((main) => main.append(document.createElement('input')));
  await expect(expectUsable(page)).rejects.toThrow('label: <input>');
});
