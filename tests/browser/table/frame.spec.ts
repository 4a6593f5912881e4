import { resolve } from 'node:path';
import { bot } from '../../../simulator/games/megawatt/bot';
import { enterMegawattMove } from '../games/megawattMoves';
import { confirm, expect, playThroughScreens, signIn, test, watchSeat } from '../support/app';
import { hostTable, startGame } from '../support/gameJourney';

async function startMegawatt(page, url: string) {
  const seat = await hostTable(page, url, 'Megawatt', 2);
  await startGame(page);
  await expect(page.getByText('Aux enchères !')).toBeVisible();
  return seat;
}

const bid = (page) => page.getByRole('group', { name: 'Mise' }).getByRole('status');

test('a replay table is played through the same screens', async ({ page, serve }) => {
  const simulator = await serve('--replay', resolve('fixtures/recordings/megawatt-4p-1.json.gz'));
  const seat = watchSeat(page);
  await page.goto(/Replay table: (\S+)/.exec(simulator.output())[1]);
  await signIn(page, 'joueur2');
  await expect(page.getByText('Veuillez patienter')).toBeVisible();
  // The recorded seat passed here.
  await page.getByRole('button', { name: 'Enchérir à 6' }).click();
  await confirm(page);
  await page.getByRole('button', { name: 'Passer' }).waitFor();
  await page.getByRole('tab', { name: 'CONSULTER' }).click();
  await expect(page.getByRole('group', { name: 'Journal' })).toContainText(
    'Vous avez choisi un autre coup',
  );
  await page.getByRole('tab', { name: 'JOUER' }).click();
  await playThroughScreens(
    page,
    seat,
    (state) => enterMegawattMove(page, state.state, bot(state, seat.userId)),
    8,
  );
  expect(seat.state.board.players.find(({ userId }) => userId === seat.userId).cities).toHaveLength(
    2,
  );
});

test('a reload and a killed server both come back to the same half-made decision', async ({
  page,
  serve,
}) => {
  const first = await serve();
  await startMegawatt(page, first.url);
  const table = page.url();
  await page.getByRole('button', { name: 'MAX' }).click();
  await page.reload();
  await expect(bid(page)).toHaveText('50');

  await first.stop('SIGKILL');
  await expect(page.getByText('Reconnexion…')).toBeVisible();
  await expect(page).toHaveURL(/board-games$/);
  await serve('--port', new URL(first.url).port);
  await expect(page).toHaveURL(table);
  await expect(bid(page)).toHaveText('50');
});

test('a server that never answers unlocks the panel after five seconds', async ({
  page,
  serve,
}) => {
  const { url } = await serve();
  const swallowed = [];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) =>
      String(message).includes('"action"') ? swallowed.push(message) : server.send(message),
    );
  });
  await page.clock.install();
  await startMegawatt(page, url);
  await page.getByRole('button', { name: /^(Ouvrir|Enchérir)/ }).click();
  await page.getByRole('button', { name: 'Oui' }).dblclick();
  const panel = page.getByRole('tabpanel', { name: 'JOUER' });
  await expect(panel).toHaveAttribute('aria-busy', 'true');
  await page.clock.fastForward(5000);
  await expect(panel).toHaveAttribute('aria-busy', 'false');
  expect(swallowed).toHaveLength(1);
});
