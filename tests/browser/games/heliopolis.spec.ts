import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/heliopolis/bot/bot';
import { readName } from '../../../src/catalogue/common/names';
import { isAllowed, kindOf } from '../../../src/protocol/action';
import { withBaseActions } from '../../../src/protocol/heliopolis';
import { expect, expectUsable, test } from '../support/app';
import {
  actionsIn,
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
import { wordsOf } from '../support/words';
import { enterHeliopolisMove } from './heliopolisMoves';

test('a whole game of Heliopolis, from the lobby to the results', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Heliopolis', 2);
  await takePlaceAndColour(page, 'Place 1', 'cyan');
  await expectUsable(page);
  await startGame(page);

  const chosen = [];
  const random = createRandom('browser');
  const phases = await playToResults(page, seat, async (state) => {
    chosen.push(bot(state, seat.userId, random));
    await enterHeliopolisMove(page, chosen.at(-1));
  });

  const offerIds = (actions) => actions.map((action) => action.offerId);
  expect(offerIds(actionsIn(seat.sent))).toEqual(offerIds(chosen));
  expect(phases.size).toBeGreaterThanOrEqual(9);
  await expect(rankingOf(page)).toHaveCount(2);
  await expect(await returnToHistory(page)).toContainText('Heliopolis');
});

test('a whole game of Heliopolis in English', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Heliopolis', 2, { language: 'en' });
  await takePlaceAndColour(page, 'Seat 1', 'cyan');
  await startGame(page);

  const common = await wordsOf(page, 'common');
  const random = createRandom('browser');
  const phases = await playToResults(page, seat, (state) => {
    const players = Object.entries(state.players).map(([userId, { username }]) => ({
      userId,
      username: readName(common, username),
    }));
    return enterHeliopolisMove(page, bot(state, seat.userId, random), players);
  });

  expect(phases.size).toBeGreaterThanOrEqual(9);
  await expectCategories(page, 2, ['Buildings', 'Faith', 'Rubies']);
});

test('Heliopolis can be played on a server of the base protocol', async ({
  page,
  joinBaseTable,
}) => {
  const table = await joinBaseTable(
    { gamekey: 'heliopolis', seats: 3, seed: 'base' },
    withBaseActions,
  );
  await takePlace(page, 'Place 2');
  const chosen = await playOnBaseServer(page, table, {
    moves: 6,
    choose(_state, actions) {
      const offer = actions.find((action) => action.nbCases === 3) ?? actions.find(isAllowed);
      return kindOf(offer) === 'ActionMarketBuy'
        ? { ...offer, idPlayer: table.seat.userId, cardsIndex: [0, 1] }
        : offer;
    },
    enter: (action) => enterHeliopolisMove(page, action),
  });
  expect(chosen.map(kindOf)).toContain('ActionMarketBuy');
});
