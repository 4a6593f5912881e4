import { GAMES } from '../../src/catalogue/games';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { ACCEPTED, type Outcome } from '../../src/protocol/outcome';
import { isEqual } from '../../src/protocol/patch';
import type { GameState, TableInfo } from '../../src/protocol/state';
import { isPerson, type Member, memberAmong } from '../engine/members';
import type { PlayerIdentity } from '../engine/state';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { type Presence, TELEVISION } from './Presence';
import type { Room, SeatRequest } from './seating';

export interface TableContext {
  store: Store;
  botDelayMs: number;
  presence: Presence;
  /** Called after a change has been stored. `seating` changes also show in the lobby. */
  onChange: (table: Table, change: 'move' | 'seating') => void;
  /** Called when nothing is left to happen by itself. */
  onIdle: (table: Table) => void;
  onError: (error: unknown, table: Table) => void;
}

export const NOT_SEATED = refuseAtTable('NotSeated', 'refused.notSeated');
export const ALREADY_STARTED = refuseAtTable('AlreadyStarted', 'refused.alreadyStarted');
export const NOT_ABSENT = refuseAtTable('NotAbsent', 'refused.notAbsent');
export const NOT_HOST = refuseAtTable('NotHost', 'refused.notHost');
export const NOT_STORED = refuseAtTable('NotStored', 'refused.notStored');

const RETRY_DELAY_MS = 1000;

/** Whether a game under way would be abandoned if this user left it. */
export function closesWithout({ members, status, host }: TableRecord, userId: string): boolean {
  const people = members.filter(isPerson);
  // A replay that a command opened has no host, and starts again.
  return status === 'playing' && !!host && people.every((person) => person.userId === userId);
}

/** What live and replay tables share, so that neither the host nor a browser tells them apart. */
export abstract class Table {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    public record: TableRecord,
    protected readonly context: TableContext,
  ) {}

  /** What a user, or with null the public, sees. */
  abstract stateFor(userId: string | null): GameState;
  abstract join(user: PlayerIdentity, request: SeatRequest): Outcome;
  abstract start(userId: string): Outcome;
  abstract act(userId: string, message: unknown): Outcome;
  abstract leave(userId: string): Outcome;
  /** Schedules whatever happens next without a person. */
  abstract resume(): void;

  /** Told when an absence begins or ends. */
  showAbsences?(): void;
  /** Lets a bot play for someone who has long been gone. */
  handOver?(userId: string, absentId: string): Outcome;

  get id(): string {
    return this.record.id;
  }

  /** Whether something is about to happen by itself. */
  get isBusy(): boolean {
    return this.timer !== undefined;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Told when someone connects, leaves or becomes absent. */
  followPresence(): void {
    this.persist(() => this.replaceAbsentHost());
  }

  abandon(): Outcome {
    return this.commit({ status: 'abandoned' });
  }

  memberOf(userId: string | null): Member | undefined {
    return memberAmong(this.record.members, userId);
  }

  protected get room(): Room {
    return { seats: this.record.seats, colors: GAMES[this.record.gamekey].colors };
  }

  canStart(userId: string | null): boolean {
    const { status, members, host, monitor } = this.record;
    if (status !== 'open' || members.length === 0) return false;
    return host?.userId === userId || (!!monitor && this.memberOf(userId) !== undefined);
  }

  protected infoFor(userId: string | null): TableInfo {
    return {
      gameId: this.id,
      seats: this.record.seats,
      ...(this.canStart(userId) && { canStart: true }),
      ...(this.record.status === 'abandoned' && { closed: true }),
    };
  }

  protected schedule(task: () => void, delayMs = this.context.botDelayMs): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      task();
    }, delayMs);
  }

  /** For a change that nobody asked for, and so nobody would ask for again if its write failed. */
  protected persist(change: () => Outcome): void {
    if (change() === NOT_STORED) return this.schedule(() => this.persist(change), RETRY_DELAY_MS);
    // A retry holds the table's one timer, and may have kept a bot from being scheduled.
    this.resume();
    if (!this.isBusy) this.context.onIdle(this);
  }

  /**
   * Stores a change of the table, with whatever `alongside` writes, before anyone is told. Most moves
   * leave the table's record as it is: `alongside` then runs alone, and must be atomic by itself.
   */
  protected commit(
    changes: Partial<TableRecord>,
    alongside?: () => void,
    apply?: () => void,
  ): Outcome {
    const record = { ...this.record, ...changes };
    const recordChanged = Object.keys(changes).length > 0 && !isEqual(record, this.record);
    if (!recordChanged && !alongside) return ACCEPTED;
    const { store, onChange, onError } = this.context;
    try {
      if (recordChanged) {
        store.transaction(() => {
          store.tables.save(record);
          alongside?.();
        });
      } else alongside?.();
    } catch (error) {
      onError(error, this);
      return NOT_STORED;
    }
    this.record = record;
    apply?.();
    this.resume();
    onChange(this, changes.members || changes.status || changes.host ? 'seating' : 'move');
    return ACCEPTED;
  }

  /** Before the start, someone who is here takes over from an absent host. With nobody, it closes. */
  private replaceAbsentHost(): Outcome {
    const { status, host, monitor, members } = this.record;
    const { presence } = this.context;
    const isAbsent = (userId: string): boolean => presence.isAbsent(this.id, userId);
    if (status !== 'open' || !host || !isAbsent(monitor ? TELEVISION : host.userId))
      return ACCEPTED;
    if (members.every(({ userId }) => isAbsent(userId))) return this.abandon();
    // At a television's table, any player may start already.
    const heir = monitor
      ? undefined
      : members.find(({ userId }) => presence.isHere(this.id, userId));
    return heir
      ? this.commit({ host: { userId: heir.userId, username: heir.username } })
      : ACCEPTED;
  }

  /** Before the start, a leaver frees their seat, and the table goes to whoever came next. */
  protected vacate(userId: string): Outcome {
    const members = this.record.members.filter((member) => member.userId !== userId);
    if (this.record.monitor) return this.commit({ members });
    const [next] = members;
    if (!next) return this.commit({ members, status: 'abandoned' });
    const heir = { userId: next.userId, username: next.username };
    return this.commit({
      members,
      host: this.record.host?.userId === userId ? heir : this.record.host,
    });
  }
}
