import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readRecording } from '../../simulator/recordings/files';
import { readSettings, type SettingFlags } from '../../simulator/settings';
import { type SimulatorOptions, startSimulator } from '../../simulator/simulator';
import { call, createTable, signIn, TestClient } from './client';
import { agentTo } from './pushService';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A simulator on a free loopback port, closed with the test. Errors that it reports are kept. */
export async function testSimulator(flags: SettingFlags = {}, options: SimulatorOptions = {}) {
  const settings = readSettings(
    {
      port: '0',
      botDelayMs: '0',
      logLevel: 'silent',
      dataDir: flags.dataDir ?? temporaryFolder(),
      ...flags,
    },
    {},
  );
  const errors: unknown[] = [];
  const simulator = await startSimulator(settings, {
    frontend: async () => undefined,
    report: (error) => errors.push(error),
    samples: false,
    pushAgent: agentTo(undefined),
    ...options,
  });
  const { url } = simulator;
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= simulator.close());
  onTestFinished(close);

  function connectAs(user, socketOptions = {}) {
    const client = new TestClient(url, user, socketOptions);
    onTestFinished(() => client.close());
    return client;
  }
  const connect = async (name: string) => connectAs(await signIn(url, name));

  return {
    ...simulator,
    errors,
    close,
    connect,
    connectAs,
    call: (method: string, path: string, request = {}) => call(url, method, path, request),
    signIn: (name: string, password?: string) => signIn(url, name, password),

    /** Seats demo players in order at a new table, and starts it unless told not to. */
    async seatPlayers(names: string[], { start = true, ...table }: Record<string, unknown> = {}) {
      const clients = await Promise.all(names.map(connect));
      const gameId = await createTable(url, clients[0].user.token!, table);
      const { invite } = simulator.store.tables.find(gameId)!;
      for (const [position, client] of clients.entries())
        await client.join(gameId, { position, invite });
      if (start) {
        await clients[0].send('start');
        await Promise.all(
          clients.map((client) => client.until(() => client.state.state !== 'INTRO')),
        );
      }
      return { gameId, clients };
    },

    /** Seats a demo player at the table that `--replay <file>` opens. */
    async seatAtReplay(name: string, file: string) {
      const gameId = simulator.host.openReplay(readRecording(file));
      const client = await connect(name);
      await client.join(gameId);
      return { gameId, clients: [client] };
    },
  };
}
