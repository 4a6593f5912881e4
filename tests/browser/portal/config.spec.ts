import { expect, expectUsable, test } from '../support/app';

test('a static host’s config may be missing or have comments, and any fault in it is shown', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const alert = page.getByRole('alert');
  const publisher = page.getByText('Société d’exemple').first();
  const FIELD = '"publisher": {"name": "Société d’exemple"}';
  async function loadWith(answer?: object) {
    await page.unroute('**/config.json');
    await page.route('**/config.json', (route) => (answer ? route.fulfill(answer) : route.abort()));
    await page.goto(`${url}/legalterms`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }

  for (const missing of [{ status: 404 }, { path: 'dist/app/index.html' }]) {
    await loadWith(missing);
    await expect(alert).toBeHidden();
  }
  await loadWith({ body: `\ufeff{\r\n// Ours\r\n${FIELD},\r\n}` });
  await expect(publisher).toBeVisible();
  await expect(alert).toBeHidden();

  await loadWith({ body: `{${FIELD},\n"apibase": "/v2"}` });
  await expect(alert).toContainText('apibase is not a known field: write "apiBase" (at line 2)');
  await expect(publisher).toBeVisible();
  await loadWith({ body: `{"apiBase": "/v2"\n${FIELD}}` });
  await expect(alert).toContainText('a comma is missing before "publisher" (at line 2, column 1)');
  await expectUsable(page);
  await loadWith({ status: 500 });
  await expect(alert).toContainText('HTTP 500');
  await loadWith(undefined);
  await expect(alert).toContainText('could not be loaded');
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'Killing Zeus' })).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(alert).toBeHidden();
});
