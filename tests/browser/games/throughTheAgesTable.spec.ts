import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/throughTheAges/bot/bot';
import { confirm, expect, test } from '../support/app';
import { actionsIn, hostTable, startGame } from '../support/gameJourney';
import { playOnTable, tableOf, WIDE } from '../support/wideJourney';
import { enterOnTable } from './throughTheAgesMoves';

test.use(WIDE);

test('a whole short game of Through the Ages on the wide table', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Through the Ages', 2);
  await page.getByRole('radio', { name: 'Courte' }).click();
  await expect.poll(() => seat.state.table.options?.length).toBe('short');
  await startGame(page);

  const random = createRandom('table');
  const chosen = [];
  const phases = await playOnTable(page, seat, (state) => {
    chosen.push(bot(state, seat.userId, random));
    return enterOnTable(page, state, chosen.at(-1));
  });

  expect([...phases]).toEqual(expect.arrayContaining(['ACTIONS', 'POLITICS', 'DISCARD']));
  expect(actionsIn(seat.sent)).toMatchObject(chosen);
});

test('a card that was taken goes back to the row on undo', async ({ page, serve }) => {
  await hostTable(page, (await serve()).url, 'Through the Ages', 2);
  await startGame(page);
  const row = tableOf(page).getByRole('list', { name: 'Rangée de cartes' });
  const takeable = row.getByRole('button', { disabled: false });
  await expect(takeable.first()).toBeVisible();
  const count = await row.getByRole('button').count();

  await takeable.first().click();
  await confirm(page);
  await expect(row.getByRole('button')).toHaveCount(count - 1);
  await page.getByRole('button', { name: /^Reprendre/ }).click();
  await expect(row.getByRole('button')).toHaveCount(count);
  await expect(tableOf(page).getByText(/^Cartes civiles · 0\//)).toBeVisible();
});
