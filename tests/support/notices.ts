import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { createRandom } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { startPushService } from './pushService';
import { clockedServer } from './slowTables';
import { PAIR } from './tables';

/**
 * Two players at a table of Megawatt, with no page open. `mover` is awaited and has been told, and
 * their move makes it `waiter`'s turn.
 */
export async function noticeTable(table: object = { pace: 'slow' }, flags = {}, options = {}) {
  const service = await startPushService();
  onTestFinished(service.close);
  const server = await clockedServer(flags, { pushAgent: service.newAgent(), ...options });
  const users = await Promise.all(PAIR.map((name) => server.simulator.signIn(name)));
  const { notices } = server.simulator.store;
  // So that the first turn, which is not the subject, sends nothing.
  for (const { _id } of users) notices.chooseMail(_id, false);
  const gameId = await server.startGame(users, table);
  for (const { _id } of users) notices.chooseMail(_id, true);
  const visit = (work) => server.simulator.host.visit(gameId, work);
  const awaited = () => visit((held) => held.stateFor(null).awaited)[0];
  const [mover, waiter] = users[0]._id === awaited() ? users : users.toReversed();

  /** Resolves once whatever was to leave has left. */
  async function settle() {
    await nextTurn();
    const { store } = server.simulator;
    const leaving = () => [
      ...store.notices.unsettled().filter(({ status }) => status === 'pushing'),
      ...(flags.smtpUrl ? [] : store.mails.all()),
    ];
    await expect.poll(leaving, { interval: 5 }).toEqual([]);
  }

  return {
    server,
    service,
    gameId,
    mover,
    waiter,
    settle,
    awaited,
    mails: () => server.simulator.mailer.outbox.toReversed(),
    async wait(milliseconds: number) {
      server.clock.advance(milliseconds);
      await settle();
    },
    /** Plays a whole turn, with no page. */
    play(user = mover) {
      const choose = (held) =>
        RULES.megawatt.bot(held.stateFor(user._id), user._id, createRandom('notices'));
      do expect(visit((held) => held.act(user._id, choose(held)))).toMatchObject({ ok: true });
      while (awaited() === user._id);
    },
    async subscribe(user = waiter, status = 201, language?: string) {
      const device = service.addDevice(status);
      const body = { ...device.subscription, language };
      const answer = await server.simulator.call('POST', '/me/subscriptions', { ...user, body });
      expect(answer.status).toBe(200);
      return device;
    },
  };
}
