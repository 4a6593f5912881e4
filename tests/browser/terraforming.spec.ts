import { createRandom } from '../../simulator/games/kit/random';
import { bot } from '../../simulator/games/terraforming/bot/bot';
import {
  hostTable,
  playOnBaseServer,
  playToResults,
  rankingOf,
  returnToHistory,
  startGame,
  takePlace,
} from './gameJourney';
import { expectConsultTabsUsable } from './gameScreens';
import { expect, expectUsable, test } from './support';
import { enterTerraformingMove } from './terraformingMoves';

/** The consult tabs that are gone by midgame, and the phase that shows each. */
const OPENING_TABS = { CORPO_CHOICE: 'CORPOS', PRELUDE: 'PRELUDES' };

test('a whole game of Terraforming, from the lobby to the results', async ({ page, serve }) => {
  test.slow();
  const { url } = await serve();
  const seat = await hostTable(page, url, 'Terraforming', 4);
  await expectUsable(page);
  await startGame(page);

  const random = createRandom('browser');
  const phases = await playToResults(page, seat, async (state) => {
    if (state.state in OPENING_TABS) await expectConsultTabsUsable(page, OPENING_TABS[state.state]);
    await enterTerraformingMove(page, state.state, bot(state, seat.userId, random));
  });

  expect([...phases]).toEqual(
    expect.arrayContaining([
      'CORPO_CHOICE',
      'PRELUDE',
      'END_DRAFT',
      'DRAFT',
      'MAIN',
      'ACTION_PLACE_TILE',
    ]),
  );
  await expect(rankingOf(page)).toHaveCount(4);
  const history = (await returnToHistory(page)).getByRole('listitem');
  await expect(history.filter({ hasNotText: 'Sample data' })).toContainText('Terraforming');
});

/** Leaves only the base protocol's field on the cards in play. */
function withBareCards(state) {
  const played = Object.entries(state.played ?? {}).map(([userId, cards]) => [
    userId,
    cards.map(({ value }) => ({ value })),
  ]);
  return { ...state, played: Object.fromEntries(played) };
}

test('Terraforming can be played on a server of the base protocol', async ({
  page,
  joinBaseTable,
}) => {
  const table = await joinBaseTable(
    { gamekey: 'terraforming', seats: 2, seed: 'base' },
    withBareCards,
  );
  await takePlace(page, 'Place B');

  function choose(state, actions) {
    const [first] = actions;
    if (state.state === 'PRELUDE') return { ...first, preludes: first.preludes.slice(0, 2) };
    if (state.state === 'END_DRAFT')
      return { ...first, keptCardIds: [state.drafted[table.seat.userId][0].value], maxCards: 0 };
    return actions.find(({ actionNames, ok }) => actionNames === 'AQUIFER' && ok) ?? actions.at(-1);
  }
  await playOnBaseServer(page, table, {
    moves: 10,
    choose,
    enter: (action, state) => enterTerraformingMove(page, state.state, action),
  });
});
