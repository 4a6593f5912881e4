import { setImmediate as nextTurn } from 'node:timers/promises';
import type { User } from '../../src/protocol/rest';
import type { Clock } from '../Clock';
import type { Store } from '../store/store';
import type { TableHost } from '../tables/TableHost';
import { eraseNextName, removeAllButPastGames } from './removal';

const RETRY_MS = 60_000;

interface EraserOptions {
  store: Store;
  host: TableHost;
  clock: Clock;
  report: (error: unknown, where: string) => void;
}

/** Removes accounts on a running server, whose loaded tables must follow the store. */
export class Eraser {
  private isClosed = false;
  private hasRemoved = false;

  constructor(private readonly options: EraserOptions) {}

  /** All or nothing. `eraseOwedNames` must follow. */
  remove(user: User): void {
    const { store, host, report } = this.options;
    const onDamage = (error: unknown): void => report(error, 'removal');
    host.reload(removeAllButPastGames(store, user, host.games, onDamage));
    this.hasRemoved = true;
  }

  /** One past game a turn of the event loop, so that other tables play on. It never rejects. */
  async eraseOwedNames(): Promise<void> {
    const { store, host, clock, report } = this.options;
    try {
      for (let tableId; !this.isClosed && (tableId = eraseNextName(store)); await nextTurn())
        host.reloadGame(tableId);
      // Until then, the erased rows are still in the database's files.
      if (this.hasRemoved && !this.isClosed) store.checkpoint();
    } catch (error) {
      report(error, 'removal, to be tried again');
      clock.after(RETRY_MS, () => void this.eraseOwedNames());
    }
  }

  close(): void {
    this.isClosed = true;
  }
}
