import { bot } from '../../../simulator/games/megawatt/bot';
import { expect, expectUsable, test } from '../support/app';
import {
  expectCategories,
  hostTable,
  playOnBaseServer,
  playToResults,
  rankingOf,
  returnToHistory,
  startGame,
  takePlace,
  takePlaceAndColour,
} from '../support/gameJourney';
import { enterMegawattMove } from './megawattMoves';

test('a whole game of Megawatt, from the lobby to the results', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Megawatt', 3);
  await takePlaceAndColour(page, 'Place B', 'cyan');
  await expectUsable(page);
  await startGame(page);

  const phases = await playToResults(page, seat, (state) =>
    enterMegawattMove(page, state.state, bot(state, seat.userId)),
  );

  expect(phases.size).toBe(5);
  await expect(rankingOf(page)).toHaveCount(3);
  await expect(await returnToHistory(page)).toContainText('Megawatt');
});

test('a whole game of Megawatt in English', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Megawatt', 3, { language: 'en' });
  await takePlaceAndColour(page, 'Seat B', 'cyan');
  await startGame(page);

  const phases = await playToResults(page, seat, (state) =>
    enterMegawattMove(page, state.state, bot(state, seat.userId)),
  );

  expect(phases.size).toBe(5);
  await expect(rankingOf(page)).toContainText([/^1st /, /^2nd /, /^3rd /]);
  await expectCategories(page, 3, ['Cities powered', 'Cities connected']);
});

test('Megawatt can be played on a server of the base protocol', async ({ page, joinBaseTable }) => {
  const table = await joinBaseTable({ gamekey: 'megawatt', seats: 3 });
  await takePlace(page, 'Place C');
  await playOnBaseServer(page, table, {
    moves: 8,
    choose: (state, actions) =>
      state.state === 'CONSUMPTION'
        ? actions[0]
        : (actions.find((action) => action.price > 0) ?? actions[0]),
    enter: (action, state) => enterMegawattMove(page, state.state, action),
  });
});
