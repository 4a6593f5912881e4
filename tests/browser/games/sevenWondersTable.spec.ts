import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/sevenWonders/bot';
import { expect, playThroughScreens, test } from '../support/app';
import { actionsIn, hostTable, startGame } from '../support/gameJourney';
import { playOnTable, tableOf, WIDE } from '../support/wideJourney';
import { enterOnTable } from './sevenWondersMoves';

test.use(WIDE);

test('a whole game of Seven Wonders on the wide table', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, '7 Wonders', 5);
  await startGame(page);

  const random = createRandom('table');
  const chosen = [];
  const phases = await playOnTable(page, seat, async (state, actions) => {
    const { offerId } = bot(state, seat.userId, random);
    chosen.push(actions.find((action) => action.offerId === offerId));
    await enterOnTable(page, state.state, actions, chosen.at(-1));
  });

  expect([...phases]).toEqual(
    expect.arrayContaining(['WONDER_FACE_CHOICE', 'LEADER_CHOICE', 'PLAY_LEADER', 'MAIN_TURN']),
  );
  expect(actionsIn(seat.sent)).toEqual(chosen);
});

test('the selected card survives a change from table to phone and back', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const seat = await hostTable(page, url, '7 Wonders', 3);
  await startGame(page);
  const first = (state, actions) => enterOnTable(page, state.state, actions, actions[0]);
  await playThroughScreens(page, seat, first, 4);

  await expect(tableOf(page).getByText(/Recrutez un leader,/)).toBeVisible();
  const leaders = seat.state.players[seat.userId].leaderToChoose.map(({ building }) => building);
  const card = (index: number) =>
    tableOf(page).getByRole('button', { name: new RegExp(`^${leaders[index].name}, `) });
  await card(2).click();

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator('b[data-spot=chosen]')).toHaveText(leaders[2].name);
  await page.getByRole('button', { name: 'Suivant' }).click();
  await page.setViewportSize(WIDE.viewport);
  await expect(card(3)).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on an upright tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test('a finger discards on the card, and the keyboard alone builds', async ({ page, serve }) => {
    const { url } = await serve();
    const seat = await hostTable(page, url, '7 Wonders', 7);
    await startGame(page);
    const first = (state, actions) => enterOnTable(page, state.state, actions, actions[0]);
    await playThroughScreens(page, seat, first, 4);

    const piece = (name: RegExp) => tableOf(page).getByRole('button', { name });
    async function byFinger(_state, [{ leader }]) {
      await piece(new RegExp(`^${leader.building.name}, `)).tap();
      await piece(/^Défausser : /).tap();
    }
    await playThroughScreens(page, seat, byFinger, 1);
    async function byKeyboard() {
      await piece(/, Gratuit$/)
        .first()
        .focus();
      await page.keyboard.press('Enter');
      await page.keyboard.press('Enter');
    }
    await playThroughScreens(page, seat, byKeyboard, 1);

    expect(actionsIn(seat.sent).slice(-2)).toMatchObject([
      { class: 'leader.ActionDiscardLeader' },
      { class: 'mainturn.ActionBuildCard' },
    ]);
  });
});
