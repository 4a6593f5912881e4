import { confirm, expect, test } from '../support/app';
import { hostTable, startGame } from '../support/gameJourney';
import { BROKEN_STORAGE } from '../support/storage';

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE))
  test(`with storage ${fault}, one logs in, plays, and keeps a selection`, async ({
    page,
    serve,
  }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await breakStorage(page);
    await hostTable(page, (await serve()).url, 'Megawatt', 2);
    await startGame(page);
    await page.getByRole('button', { name: 'MAX', exact: true }).click();

    await page.locator('a[href="/board-games"]').click();
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await page.getByRole('button', { name: /^(Ouvrir|Enchérir) à 50/ }).click();
    await confirm(page);
    await expect(page.getByRole('button', { name: 'MAX', exact: true })).toBeHidden();
    expect(errors).toEqual([]);
  });
