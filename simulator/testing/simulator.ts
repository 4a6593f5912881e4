import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assertKnownSettings, readSettings, type Settings } from '../settings';
import { type Simulator, startSimulator as start } from '../simulator';
import { optionsOf, type Site } from '../site';
import { messageOf } from '../UserError';
import { Faults } from './Faults';
import { type RecordedTable, type SeededTable, type TestTable, TestTables } from './tables';

export interface TestOptions extends Site, Partial<Settings> {
  /** How long a player's wait may last before it fails. 20 s by default. */
  timeoutMs?: number;
}

export interface TestSimulator {
  /** Where it listens, without a final slash. */
  url: string;
  openTable: (table: SeededTable | RecordedTable) => Promise<TestTable>;
  /** Delays each frame of every socket, each way. */
  setLatency: (ms: number) => void;
  /** The next action that any socket sends is refused so, and not played. */
  refuseNextAction: (message?: string, code?: string) => void;
  /** Closes everything and erases the data. Rejects if the server met an error, such as rules that threw. */
  stop: () => Promise<void>;
}

/** Starts the real server in demo mode, on a free loopback port, with empty data and bots that do not pause. */
export async function startSimulator({
  games,
  app,
  timeoutMs = 20_000,
  ...given
}: TestOptions = {}): Promise<TestSimulator> {
  assertKnownSettings(given);
  const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
  const erase = (): void => rmSync(folder, { recursive: true, force: true });
  const errors: unknown[] = [];
  let simulator: Simulator;
  try {
    simulator = await start(
      readSettings({ port: 0, botDelayMs: 0, dataDir: folder, ...given }, {}),
      {
        ...optionsOf({ games, app }),
        samples: false,
        report: (error) => void errors.push(error),
      },
    );
  } catch (error) {
    erase();
    throw error;
  }
  const faults = new Faults();
  simulator.sockets.prepare((client) => faults.attach(client));
  const tables = new TestTables(simulator, timeoutMs);

  async function stop(): Promise<void> {
    tables.close();
    await simulator.close();
    erase();
    if (errors.length > 0)
      throw new AggregateError(errors, `the simulator met an error: ${messageOf(errors[0])}`);
  }
  let stopping: Promise<void> | undefined;

  return {
    url: simulator.url,
    openTable: (table) => tables.open(table),
    setLatency: (ms) => void (faults.latencyMs = ms),
    refuseNextAction: (message = 'Refused by the test.', code = 'Refused') =>
      faults.refuseNextAction(message, code),
    stop: () => (stopping ??= stop()),
  };
}
