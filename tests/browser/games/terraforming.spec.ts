import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/terraforming/bot/bot';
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
} from '../support/gameJourney';
import { expectConsultTabsUsable } from '../support/gameScreens';
import { expectNoFrench, wordsOf } from '../support/words';
import { enterTerraformingMove, startOf } from './terraformingMoves';

/** The consult tabs that are gone by midgame, and the phase that shows each. */
const OPENING_TABS = { CORPO_CHOICE: 'tab.corporations', PRELUDE: 'tab.preludes' };

const SUB_SCREENS = ['menu.play', 'menu.actions', 'menu.projects', 'do.sell', 'menu.goals'];

/** Checks those of the turn menu's `unseen` sub-screens that can be opened now. */
async function visitSubScreens(page, unseen: Set<string>) {
  const t = await wordsOf(page, 'terraforming');
  const pass = page.getByRole('button', { name: startOf(t('menu.pass')) });
  await expect(pass).toBeVisible();
  for (const name of unseen) {
    const key = page.getByRole('button', { name: startOf(t(name)) });
    if (await key.isDisabled()) continue;
    await key.click();
    const back = page.getByRole('button', { name: t('do.back') });
    await expect(back).toBeVisible();
    await expectUsable(page);
    if (t.language === 'en') await expectNoFrench(page);
    await back.click();
    await expect(pass).toBeVisible();
    unseen.delete(name);
  }
}

async function playWholeGame(page, url: string, language?: string) {
  const seat = await hostTable(page, url, 'Terraforming', 4, { language });
  await expectUsable(page);
  await startGame(page);

  const t = await wordsOf(page, 'terraforming');
  const random = createRandom('browser');
  const unseen = new Set(SUB_SCREENS);
  const phases = await playToResults(page, seat, async (state) => {
    if (state.state in OPENING_TABS)
      await expectConsultTabsUsable(page, t(OPENING_TABS[state.state]));
    const isMenu = state.state === 'MAIN' && !state.board.prompt;
    if (isMenu && unseen.size > 0) await visitSubScreens(page, unseen);
    await enterTerraformingMove(page, state.state, bot(state, seat.userId, random));
  });

  expect([...unseen]).toEqual([]);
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
}

test('a whole game of Terraforming, from the lobby to the results', async ({ page, serve }) => {
  test.slow();
  await playWholeGame(page, (await serve()).url);
  const history = (await returnToHistory(page)).getByRole('listitem');
  await expect(history.filter({ hasNotText: 'Sample data' })).toContainText('Terraforming');
});

test('a whole game of Terraforming in English', async ({ page, serve }) => {
  test.slow();
  await playWholeGame(page, (await serve()).url, 'en');
  await expect(rankingOf(page).first()).toContainText(/^1st /);
  await expectCategories(page, 4, ['TR', 'Milestones', 'Greeneries']);
});

/** Leaves only the base protocol's field on the cards in play and in hand. */
function withBareCards(state) {
  const bare = (lists = {}) =>
    Object.fromEntries(
      Object.entries(lists).map(([userId, cards]) => [
        userId,
        cards.map(({ value }) => ({ value })),
      ]),
    );
  return { ...state, played: bare(state.played), hands: bare(state.hands) };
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
