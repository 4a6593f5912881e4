import { onTestFinished, vi } from 'vitest';
import { megawatt } from '../../simulator/games/megawatt/rules';

/** joueur1, connected to a new Megawatt table of three. */
export async function hostedTable(simulator, table = {}) {
  const host = await simulator.connect('joueur1');
  const { body } = await simulator.call('POST', '/tables', {
    token: host.user.token,
    body: { gamekey: 'megawatt', seats: 3, seed: 'test', ...table },
  });
  await host.join(body.gameId, table.monitor && { type: 'MONITOR' });
  return { ...body, host };
}

export const askAsGuest = (simulator, invite: string, username = 'Marie') =>
  simulator.call('POST', '/guests', { body: { invite, username } });

/** A new guest, connected to their table. */
export async function seatedGuest(simulator, invite: string, username?: string) {
  const { body } = await askAsGuest(simulator, invite, username);
  const guest = simulator.connectAs(body);
  await guest.until(() => guest.state);
  return guest;
}

export async function playOut(host, ...others) {
  await host.send('start');
  await Promise.all([host, ...others].map((client) => client.playWith(megawatt.bot)));
}

export const refusalOf = ({ status, body }) => `${status} ${body.code}`;

/** Resolves once everything that the server sent before now has arrived. */
export const caughtUp = (client) => client.send('no such event');

/** Moves `Date.now` on, and no timer. */
export function adjustableClock() {
  const realNow = Date.now;
  let ahead = 0;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + ahead);
  onTestFinished(() => spy.mockRestore());
  return (milliseconds: number) => (ahead += milliseconds);
}
