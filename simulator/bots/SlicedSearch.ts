import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Action } from '../../src/protocol/action';
import type { Games } from '../engine/rules';
import { searching } from '../engine/search';
import { OWN_GAMES } from '../games/registry';
import type { Task, Thinker } from './Thinker';

/** Short enough that no table feels it. */
const SLICE_MS = 4;

/**
 * A worker thread can load only Tablée's own rules. A game from outside is searched in this thread,
 * one search at a time, in slices between which the tables are served.
 */
export class SlicedSearch implements Thinker {
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly games: Games,
    private readonly workers: Thinker,
  ) {}

  think(task: Task): Promise<Action | undefined> {
    if (OWN_GAMES.has(task.gamekey)) return this.workers.think(task);
    const answer = this.queue.then(() => this.search(task));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  close(): void {
    this.isClosed = true;
  }

  private async search({ gamekey, question, level }: Task): Promise<Action | undefined> {
    const search = this.games.get(gamekey)?.search;
    if (!search) throw new Error(`${gamekey} has no search`);
    const steps = searching(search, question, search.efforts[level]);
    for (await nextTurn(); !this.isClosed; await nextTurn()) {
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const { done, value } = steps.next();
        if (done) return value;
      }
    }
    return undefined;
  }
}
