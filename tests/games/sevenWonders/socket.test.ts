import { expect, test } from 'vitest';
import { hashPassword } from '../../../simulator/accounts/passwords';
import { DEMO_PASSWORD } from '../../../simulator/demo/accounts';
import { bot } from '../../../simulator/games/sevenWonders/bot';
import { range } from '../../../src/catalogue/lists';
import { testSimulator } from '../../support/simulator';

test('seven seats confirm in the same instant, for a whole game, and every move counts', async () => {
  const simulator = await testSimulator();
  const names = range(7).map((seat) => `joueur${seat + 1}`);
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  for (const username of names.slice(4)) {
    simulator.store.users.add({
      username,
      email: `${username}@tablee.example`,
      passwordHash,
      verifiedEmail: true,
      admin: false,
      canPlay7wonders: true,
    });
  }
  const { clients } = await simulator.seatPlayers(names, { gamekey: 'sevenWonders', seats: 7 });

  let fullVolleys = 0;
  while (!clients[0].state.results) {
    const awaited = clients.filter((client) => client.actions.length > 0);
    expect(awaited.map((client) => client.user._id)).toEqual(clients[0].state.awaited);
    const moves = awaited.map((client) =>
      bot(client.state, client.user._id, [1, 2, 3, fullVolleys]),
    );
    const isPowerUsed = awaited.length < clients.length;
    const before = clients[0].state;

    // Every move is on the wire before any answer is read.
    const answers = await Promise.all(
      awaited.map((client, index) => client.send('action', moves[index])),
    );
    expect(answers).toEqual(awaited.map(() => ({ ok: true })));
    await expect
      .poll(() => {
        const seen = clients.map(({ state }) =>
          JSON.stringify([state.awaited, state.log.at(-1)?.id, state.board.cities]),
        );
        const isSpent = awaited.every(
          (client, index) =>
            !client.actions.some((offer) => offer.offerId === moves[index].offerId),
        );
        return isSpent && new Set(seen).size === 1;
      })
      .toBe(true);

    if (isPowerUsed || before.state === 'REMOVE_GOLD') continue;
    fullVolleys += 1;
    moves.forEach((move, seat) => {
      if (move.class !== 'mainturn.ActionBuildCard') return;
      expect(clients[0].state.board.cities[seat].cards).toContain(move.card!.building.idname);
    });
  }

  // The faces, three draft picks, then in each age a recruitment and six turns.
  expect(fullVolleys).toBe(1 + 3 + 3 * 7);
  expect(clients[0].state.results).toHaveLength(7);
  expect(simulator.errors).toEqual([]);
});
