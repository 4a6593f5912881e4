import { expect, test } from 'vitest';
import think from '../../simulator/bots/worker';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { isAllowed } from '../../src/protocol/action';
import { testSimulator } from '../support/simulator';
import { byTurn, movesStored, PAIR } from '../support/tables';

/** Each series and its value, read as Prometheus would. */
async function scrape(simulator) {
  const { token } = await simulator.signIn('admin');
  const response = await fetch(`${simulator.url}/api/metrics`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(response.headers.get('content-type')).toBe('text/plain; version=0.0.4; charset=utf-8');
  const samples = (await response.text()).matchAll(/^(\w.*) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, series, value]) => [series, Number(value)]));
}

test('metrics are for an admin alone', async () => {
  const simulator = await testSimulator();
  const player = await simulator.signIn('joueur1');
  expect((await simulator.call('GET', '/metrics')).status).toBe(401);
  expect((await simulator.call('GET', '/metrics', player)).status).toBe(403);
  expect((await scrape(simulator)).process_resident_memory_bytes).toBeGreaterThan(0);
});

test('tables, sockets, moves and errors are counted, by each server for itself', async () => {
  const [simulator, other] = [await testSimulator(), await testSimulator()];
  const { clients } = await simulator.seatPlayers(PAIR);
  const [mover] = byTurn(clients);
  simulator.store.db.exec('PRAGMA query_only = ON');
  expect(await mover.send('action', mover.actions[0])).toMatchObject({ code: 'NotStored' });
  simulator.store.db.exec('PRAGMA query_only = OFF');
  await mover.playWith(megawatt.bot, 1);
  expect(await scrape(simulator)).toMatchObject({
    tablee_live_tables: 1,
    tablee_sockets: 2,
    'tablee_tables_total{game="megawatt",status="playing"}': 1,
    'tablee_moves_total{game="megawatt",by="person"}': 1,
    'tablee_acknowledgement_duration_seconds_count{event="action"}': 2,
    'tablee_errors_total{part="table"}': 1,
  });
  const elsewhere = await scrape(other);
  expect(elsewhere).toMatchObject({ tablee_live_tables: 0, tablee_sockets: 0 });
  expect(Object.keys(elsewhere).join()).not.toContain('megawatt');
  for (const client of clients) client.close();
  await expect.poll(() => simulator.host.loadedCount).toBe(0);
  expect(await scrape(simulator)).toMatchObject({ tablee_live_tables: 0, tablee_sockets: 0 });
});

test('a bot’s searches and moves are counted', async () => {
  const simulator = await testSimulator({}, { thinker: { think: async (task) => think(task) } });
  const { gameId, clients } = await simulator.seatPlayers(['joueur1'], { bots: ['normal'] });
  const [player] = clients;
  await player.playWith(megawatt.bot, 3);
  await player.until(() => player.actions.some(isAllowed));
  const botMoves = movesStored(simulator, gameId) - 3;
  expect(await scrape(simulator)).toMatchObject({
    'tablee_moves_total{game="megawatt",by="bot"}': botMoves,
    'tablee_bot_search_duration_seconds_count{game="megawatt",level="normal",outcome="found"}':
      botMoves,
  });
});

test('nothing that a client chooses becomes a label', async () => {
  const simulator = await testSimulator();
  const client = await simulator.connect('joueur1');
  for (const word of ['chosen1', 'chosen2']) {
    await simulator.call('GET', `/invitations/${word}?${word}`);
    await simulator.call('GET', `/${word}`);
    await fetch(`${simulator.url}/${word}`);
    await client.send(word);
  }
  const series = await scrape(simulator);
  expect(Object.keys(series).join()).not.toContain('chosen');
  const count = (route: string) =>
    series[
      `tablee_http_request_duration_seconds_count{method="GET",route="${route}",status="404"}`
    ];
  expect(['/api/invitations/:invite', '/api/*', 'none'].map(count)).toEqual([2, 2, 2]);
});
