import { createRandom } from '../../simulator/games/kit/random';
import { bot } from '../../simulator/games/terraforming/bot/bot';
import {
  createTableFromLobby,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from './support';
import { enterTerraformingMove } from './terraformingMoves';

test('a whole game of Terraforming, from the lobby to the results', async ({ page, serve }) => {
  test.slow();
  const { url } = await serve();
  const seat = watchSeat(page);
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur1');
  await createTableFromLobby(page, 'Terraforming', 4);
  await page.getByRole('button', { name: 'Lancer la partie' }).click();

  const random = createRandom('browser');
  const phases = new Set();
  await playThroughScreens(page, seat, async (state) => {
    if (!phases.has(state.state)) await expectUsable(page);
    phases.add(state.state);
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
  await expect(page.getByText('Partie terminée')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Classement' }).getByRole('listitem')).toHaveCount(4);
  await expectUsable(page);
  await page.getByRole('link', { name: 'Retour aux tables' }).click();
  const history = page.getByRole('region', { name: 'Previous games' }).getByRole('listitem');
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
  const { seat, start, received } = await joinBaseTable(
    { gamekey: 'terraforming', seats: 2, seed: 'base' },
    withBareCards,
  );
  await page.getByRole('button', { name: 'Place B' }).click();
  await expect(page.getByRole('button', { name: 'Place B' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await start();

  const chosen = [];
  function choose(state, actions) {
    const [first] = actions;
    if (state.state === 'PRELUDE') return { ...first, preludes: first.preludes.slice(0, 2) };
    if (state.state === 'END_DRAFT')
      return { ...first, keptCardIds: [state.drafted[seat.userId][0].value], maxCards: 0 };
    return actions.find(({ actionNames, ok }) => actionNames === 'AQUIFER' && ok) ?? actions.at(-1);
  }
  await playThroughScreens(
    page,
    seat,
    async (state, actions) => {
      expect(state.board).toBeUndefined();
      chosen.push(choose(state, actions));
      await enterTerraformingMove(page, state.state, chosen.at(-1));
    },
    10,
  );
  expect(received.filter(({ event }) => event === 'action').map(({ message }) => message)).toEqual(
    chosen,
  );
  expect(new Set(received.map(({ event }) => event))).toEqual(new Set(['id', 'action']));
});
