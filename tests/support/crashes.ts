import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, nextInteger } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { isAllowed } from '../../src/protocol/action';
import { MIN_TURN_LIMIT_MS } from '../../src/protocol/pace';
import { call, createTable, signIn, TestClient } from './client';
import { auditAfterCrashes, type Sent } from './crashAudit';
import { spawnSimulator } from './process';

const ACCOUNTS = ['joueur1', 'joueur2', 'joueur3', 'joueur4', 'admin'];
/** A table that has not moved by then is stuck. */
const PATIENCE_MS = 90_000;

/** Plays one game at a live table, and lets their time run out at a slow table of the same. */
class Regular {
  readonly sent: Sent[] = [];
  private readonly random;
  private user;
  private client: TestClient | undefined;
  private unanswered: Sent | undefined;
  private tables = 0;

  constructor(
    private readonly rules,
    private readonly index: number,
  ) {
    this.random = createRandom(`crashes ${rules.key}`);
  }

  /** Connects, and sends again what the last kill left unanswered. */
  async arrive(url: string) {
    this.user ??= await signIn(url, ACCOUNTS[this.index]);
    // Each limit is its own, so that the deadlines drift apart.
    await this.tableAt(url, 'slow', MIN_TURN_LIMIT_MS + 2000 * this.index);
    this.client = new TestClient(url, this.user);
    await this.sit(url);
    // A chat message has no id by which a second copy could be known, so no client repeats one.
    if (this.unanswered && this.unanswered.event !== 'chat') await this.send(this.unanswered);
  }

  async msToDeadline(url: string) {
    const { tables, now } = (await call(url, 'GET', '/me/tables', this.user)).body;
    return Math.min(...tables.map(({ deadline = Infinity }) => deadline - now));
  }

  /** A move, an undo or a word. `onSent` is called while it is in flight. */
  async act(url: string, onSent?: () => void) {
    const request = await this.choose(url);
    this.sent.push(request);
    const answered = this.send(request);
    onSent?.();
    await answered;
  }

  leave() {
    this.client?.close();
  }

  private async choose(url: string): Promise<Sent> {
    const { client, random } = this;
    const { gameId, undoId } = client.state.table;
    const request = (event, message) => ({ gameId, event, message, accepted: 0 });
    if (undoId && nextInteger(random, 4) === 0) return request('undo', { undoId });
    if (nextInteger(random, 6) === 0) return request('chat', { text: `word ${this.sent.length}` });
    await client.until(() => client.state.results || client.actions.some(isAllowed));
    if (!client.state.results)
      return request('action', this.rules.bot(client.state, this.user._id, random));
    await this.sit(url);
    return this.choose(url);
  }

  private async send(request: Sent) {
    this.unanswered = request;
    const { ok } = await this.client.send(request.event, request.message);
    this.unanswered = undefined;
    if (ok) request.accepted += 1;
  }

  private async sit(url: string) {
    const gameId = await this.tableAt(url, 'live', PATIENCE_MS * 2);
    if (gameId !== this.unanswered?.gameId) this.unanswered = undefined;
    await this.client.join(gameId);
    await this.client.until(() => this.client.state?.table.gameId === gameId);
  }

  /** The server is asked, since a kill may have swallowed the answer that named a new table. */
  private async tableAt(url: string, pace: string, turnLimitMs: number): Promise<string> {
    const { tables } = (await call(url, 'GET', '/me/tables', this.user)).body;
    const table = { gamekey: this.rules.key, seats: 3, bots: ['normal', 'strong'], start: true };
    return (
      tables.find((mine) => mine.pace === pace)?.gameId ??
      createTable(url, this.user.token, { ...table, pace, turnLimitMs, seed: ++this.tables })
    );
  }
}

/** Resolves once so many requests have been answered, and one more is in flight. */
function playUntil(regulars: Regular[], url: string, requests: number) {
  let sent = 0;
  return new Promise<void>((resolve, reject) => {
    const count = () => ++sent > requests && resolve();
    for (const regular of regulars) {
      const playOn = async () => {
        for (;;) await regular.act(url, count);
      };
      // The kill ends each loop, by when this has settled.
      playOn().catch(reject);
    }
  });
}

/**
 * Kills a simulator `kills` times while all five games are played: with a request in flight, and
 * every third time as a deadline falls. Returns what the database then holds against what was
 * acknowledged.
 */
export async function playThroughCrashes(dataDir: string, kills: number) {
  const random = createRandom('crashes');
  const regulars = Object.values(RULES).map((rules, index) => new Regular(rules, index));
  const everyone = <T>(work: (regular: Regular) => Promise<T>) => Promise.all(regulars.map(work));
  let log = '';

  async function nextDeadline(url: string) {
    const waits = await everyone((regular) => regular.msToDeadline(url));
    await sleep(Math.min(...waits, MIN_TURN_LIMIT_MS));
  }

  async function live(ending: NodeJS.Signals, work: (url: string) => Promise<unknown>) {
    const simulator = await spawnSimulator(['--data-dir', dataDir]);
    const stuck = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
      throw new Error(`a table is stuck. The server said: ${simulator.output()}`);
    });
    try {
      const { url } = simulator;
      await Promise.race([everyone((regular) => regular.arrive(url)).then(() => work(url)), stuck]);
    } finally {
      await simulator.stop(ending);
      for (const regular of regulars) regular.leave();
      log += simulator.log();
    }
  }

  for (let kill = 1; kill <= kills; kill++) {
    await live('SIGKILL', async (url) => {
      const delayMs = nextInteger(random, 4);
      if (kill % 3 !== 0) await playUntil(regulars, url, nextInteger(random, 50));
      else await Promise.race([playUntil(regulars, url, Infinity), nextDeadline(url)]);
      await sleep(delayMs);
    });
  }
  // Every table must still be alive: a deadline falls, and each player gets to move again.
  await live('SIGTERM', async (url) => {
    await nextDeadline(url);
    await everyone(async (regular) => {
      do await regular.act(url);
      while (regular.sent.at(-1).event !== 'action');
    });
  });
  const sent = regulars.flatMap((regular) => regular.sent);
  return auditAfterCrashes(dataDir, sent, log);
}
