import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/throughTheAges/bot/bot';
import { expect, test } from '../support/app';
import { actionsIn, hostTable, startGame } from '../support/gameJourney';
import { playOnTable, WIDE } from '../support/wideJourney';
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
