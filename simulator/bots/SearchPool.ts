import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Action } from '../../src/protocol/action';
import { packagePath } from '../paths';
import type { Task, Thinker } from './Thinker';

export interface PoolLimits {
  threads: number;
  /** How many searches may wait for each thread. */
  queue: number;
  /** A search that is not answered by then is given up, and its thread ended. */
  patienceMs: number;
  /** The module that a thread runs. */
  worker: string;
}

const RUNS_SOURCES = import.meta.url.endsWith('.ts');

const LIMITS: PoolLimits = {
  // One core is left to the tables. Each thread holds its own copy of every game's rules.
  threads: Math.min(4, Math.max(1, availableParallelism() - 1)),
  queue: 16,
  patienceMs: 20_000,
  worker: packagePath(RUNS_SOURCES ? 'simulator/bots/worker.ts' : 'dist/simulator/worker.js'),
};

/** Longer than a person's turn, so that a busy server keeps its threads and what they have compiled. */
const IDLE_MS = 600_000;
/** Only Linux gives each thread a priority of its own. */
const NICENESS = process.platform === 'linux' ? 5 : 0;

/** The worker threads in which bots look ahead. None starts until a bot needs one. */
export class SearchPool implements Thinker {
  private readonly limits: PoolLimits;
  private pool: Piscina<Task, Action> | undefined;
  private unanswered = 0;
  private isSwamped = false;
  private isClosed = false;

  constructor(
    private readonly report: (error: unknown) => void,
    limits: Partial<PoolLimits> = {},
  ) {
    this.limits = { ...LIMITS, ...limits };
  }

  async think(task: Task): Promise<Action | undefined> {
    if (this.isClosed || !this.hasRoom()) return undefined;
    this.unanswered += 1;
    try {
      this.pool ??= this.open();
      return await this.pool.run(task, { signal: AbortSignal.timeout(this.limits.patienceMs) });
    } catch (error) {
      if (this.isClosed) return undefined;
      throw error;
    } finally {
      this.unanswered -= 1;
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool?.destroy();
  }

  /** A full queue is reported once, until it has emptied. */
  private hasRoom(): boolean {
    const { threads, queue } = this.limits;
    if (this.unanswered === 0) this.isSwamped = false;
    if (this.unanswered < threads * (1 + queue)) return true;
    if (!this.isSwamped) this.report('too many are waiting to think, so some play as easy bots');
    this.isSwamped = true;
    return false;
  }

  private open(): Piscina<Task, Action> {
    const pool = new Piscina<Task, Action>({
      filename: this.limits.worker,
      execArgv: RUNS_SOURCES ? ['--import', 'tsx'] : [],
      // With none, nothing would replace a thread that dies while others wait for it.
      minThreads: 1,
      maxThreads: this.limits.threads,
      idleTimeout: IDLE_MS,
      niceIncrement: NICENESS,
    });
    return pool.on('error', this.report);
  }
}
