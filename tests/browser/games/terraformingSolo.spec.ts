import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/terraforming/bot/bot';
import { createTable, signIn as signInByApi } from '../../support/client';
import { expect, signIn, test, watchSeat } from '../support/app';
import { playToResults, startGame } from '../support/gameJourney';
import { enterTerraformingMove } from './terraformingMoves';

test('a solo game on Hellas, with the World Government, ends after 12 generations', async ({
  page,
  serve,
}) => {
  test.slow();
  const { url } = await serve();
  const { token } = await signInByApi(url, 'joueur1');
  const options = { map: 'hellas', worldGovernment: true, beginner: true };
  const gameId = await createTable(url, token, { gamekey: 'terraforming', seats: 1, options });
  const seat = watchSeat(page);
  await page.goto(`${url}/terraforming/${gameId}`);
  await signIn(page, 'joueur1');
  await startGame(page);

  const random = createRandom('browser');
  const phases = await playToResults(page, seat, (state, actions) => {
    const beginner = actions.find(({ corpoName }) => corpoName === 'beginner');
    return enterTerraformingMove(page, state.state, beginner ?? bot(state, seat.userId, random));
  });

  expect([phases.has('WORLD_GOVERNMENT'), phases.has('DRAFT')]).toEqual([true, false]);
  expect(seat.state).toMatchObject({
    board: { map: 'hellas', generation: 12, players: [{ corporation: 'beginner' }] },
    results: [{ won: expect.any(Boolean) }],
  });
});
