import { expect, expectUsable, signIn, test } from '../support/app';

test('the lobby’s ladder leads to the statistics, and samples are marked', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur2');
  const ladder = page.getByRole('region', { name: 'Ladder' });
  await expect(ladder.getByRole('listitem')).toHaveCount(4);
  await expect(ladder).toContainText('Includes sample data');
  await expectUsable(page);

  await expect(ladder.getByRole('tab')).toHaveCount(5);
  const asked = page.waitForResponse('**/api/ladder/megawatt?limit=50');
  await ladder.getByRole('tab', { name: 'Megawatt' }).click();
  expect((await asked).status()).toBe(200);
  await expect(ladder).toContainText('No ladder yet');
  await ladder.getByRole('tab', { name: 'Terraforming' }).click();
  await expect(ladder.getByRole('listitem')).toHaveCount(4);

  await ladder.getByRole('link', { name: 'Stats' }).click();
  await expect(page).toHaveURL(`${url}/board-games/terraforming-mars/stats`);
  const menu = page.getByRole('combobox', { name: 'Player' });
  await expect(menu.getByRole('option', { selected: true })).toHaveText('joueur2');
  const chart = page.getByRole('img', { name: /^ELO from/ });
  const own = await chart.getAttribute('aria-label');
  await menu.selectOption({ label: 'joueur4' });
  await expect(chart).not.toHaveAttribute('aria-label', own);
  await expect(page.getByRole('main')).not.toContainText(/NaN|undefined|null/);
  await expectUsable(page);

  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: 'Details' }).first().click();
  await expect(page.getByRole('columnheader', { name: 'Score' })).toBeVisible();
  await expect(page.getByText('Sample data')).toBeVisible();
  await expect(page.getByRole('link', { name: 'As on the TV' })).toHaveCount(0);
});
