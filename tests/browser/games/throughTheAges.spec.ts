import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/throughTheAges/bot/bot';
import { isAllowed } from '../../../src/protocol/action';
import { WRITTEN_SCENE } from '../../support/tables';
import { openReplay } from '../../support/weight';
import { expect, expectUsable, test, watchSeat } from '../support/app';
import {
  expectCategories,
  hostTable,
  playOnBaseServer,
  playToResults,
  returnToHistory,
  startGame,
  takePlaceAndColour,
} from '../support/gameJourney';
import { enterMove } from './throughTheAgesMoves';

test('a whole short game of Through the Ages, from the lobby to the results', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Through the Ages', 2);
  await takePlaceAndColour(page, 'Place B', 'vert');
  await page.getByRole('radio', { name: 'Courte' }).click();
  await expect.poll(() => seat.state.table.options?.length).toBe('short');
  await expectUsable(page);
  await startGame(page);

  const random = createRandom('browser');
  const phases = await playToResults(page, seat, (state) =>
    enterMove(page, state, bot(state, seat.userId, random)),
  );

  expect([...phases]).toEqual(expect.arrayContaining(['ACTIONS', 'POLITICS', 'DISCARD']));
  await expectCategories(page, 2, ['Événements']);
  await expect(await returnToHistory(page)).toContainText('Through the Ages');
});

test('a whole short game of Through the Ages in English', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Through the Ages', 2, { language: 'en' });
  await page.getByRole('radio', { name: 'Short' }).click();
  await expect.poll(() => seat.state.table.options?.length).toBe('short');
  await startGame(page);

  const random = createRandom('english');
  const phases = await playToResults(page, seat, (state) =>
    enterMove(page, state, bot(state, seat.userId, random)),
  );

  expect([...phases]).toEqual(expect.arrayContaining(['ACTIONS', 'POLITICS', 'DISCARD']));
  await expectCategories(page, 2, ['Events']);
});

test('Through the Ages can be played on a server of the base protocol', async ({
  page,
  joinBaseTable,
}) => {
  const table = await joinBaseTable({ gamekey: 'throughTheAges', seats: 2 });
  await playOnBaseServer(page, table, {
    moves: 4,
    choose: (_state, actions) => actions.find(isAllowed),
    enter: ({ name }) => page.getByRole('button', { name, disabled: false }).first().click(),
  });
  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  await expect(page.getByRole('tablist', { name: 'Consulter' }).getByRole('tab')).toHaveText([
    'SCREEN 1',
    'SCREEN 2',
    'CONSULT 3',
    'CONSULT 4',
  ]);
});

test('the written scene of Through the Ages replays to its end', async ({ page, serve }) => {
  const seat = watchSeat(page);
  await openReplay(page, await serve('--replay', WRITTEN_SCENE));
  await expect(page.getByRole('button', { name: /irrigation Il manque/ })).toBeDisabled();

  const moves = ['Construire une mine', 'Finir le tour', 'Découvrir l’irrigation'];
  const enter = () => page.getByRole('button', { name: moves.shift() }).click();
  await playToResults(page, seat, enter, { midgame: 2, hasBoard: false });
  expect(moves).toEqual([]);
  expect(seat.state.log.filter(({ parts }) => parts[0].includes('un autre coup'))).toHaveLength(1);
});
