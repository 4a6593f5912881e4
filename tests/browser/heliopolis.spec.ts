import { isAllowed, kindOf } from '../../src/protocol/action';
import { withBaseActions } from '../../src/protocol/heliopolis';
import { bot } from '../../simulator/games/heliopolis/bot/bot';
import { createRandom } from '../../simulator/games/kit/random';
import { enterHeliopolisMove } from './heliopolisMoves';
import {
  createTableFromLobby,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from './support';

const sentActions = (messages) =>
  messages.filter(({ event }) => event === 'action').map(({ message }) => message);

test('a whole game of Heliopolis, from the lobby to the results', async ({ page, serve }) => {
  const { url } = await serve();
  const seat = watchSeat(page);
  await page.goto(`${url}/board-games`);
  await signIn(page, 'joueur1');
  await createTableFromLobby(page, 'Heliopolis', 2);

  await page.getByRole('button', { name: 'Place 1' }).click();
  await page.getByRole('button', { name: 'cyan' }).click();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/Place 1/, /cyan/]);
  await page.getByRole('button', { name: 'Lancer la partie' }).click();

  const phases = new Set();
  const chosen = [];
  const random = createRandom('browser');
  await playThroughScreens(page, seat, async (state) => {
    if (!phases.has(state.state)) await expectUsable(page);
    phases.add(state.state);
    chosen.push(bot(state, seat.userId, random));
    await enterHeliopolisMove(page, chosen.at(-1));
  });

  const offerIds = (actions) => actions.map((action) => action.offerId);
  expect(offerIds(sentActions(seat.sent))).toEqual(offerIds(chosen));
  expect(phases.size).toBeGreaterThanOrEqual(9);
  await expect(page.getByText('Partie terminée')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Classement' }).getByRole('listitem')).toHaveCount(2);
  await expectUsable(page);
  await page.getByRole('link', { name: 'Retour aux tables' }).click();
  await expect(page.getByRole('region', { name: 'Previous games' })).toContainText('Heliopolis');
});

test('Heliopolis can be played on a server of the base protocol', async ({
  page,
  joinBaseTable,
}) => {
  const { seat, start, received } = await joinBaseTable(
    { gamekey: 'heliopolis', seats: 3, seed: 'base' },
    withBaseActions,
  );
  await page.getByRole('button', { name: 'Place 2' }).click();
  await expect(page.getByRole('button', { name: 'Place 2' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await start();

  const chosen = [];
  await playThroughScreens(
    page,
    seat,
    async (state, actions) => {
      expect(state.board).toBeUndefined();
      const offer = actions.find((action) => action.nbCases === 3) ?? actions.find(isAllowed);
      chosen.push(
        kindOf(offer) === 'ActionMarketBuy'
          ? { ...offer, idPlayer: seat.userId, cardsIndex: [0, 1] }
          : offer,
      );
      await enterHeliopolisMove(page, chosen.at(-1));
    },
    6,
  );
  expect(chosen.map(kindOf)).toContain('ActionMarketBuy');
  expect(sentActions(received)).toEqual(chosen);
});
