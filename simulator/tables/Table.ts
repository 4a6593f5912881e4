import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { isAllowed } from '../../src/protocol/action';
import { ACCEPTED, isRefusal, type Outcome } from '../../src/protocol/outcome';
import { isEqual } from '../../src/protocol/patch';
import type { HintOutcome } from '../../src/protocol/socket';
import type { OrderRequest } from '../../src/protocol/standingOrder';
import { actionsOf, type GameState, type TableInfo } from '../../src/protocol/state';
import type { Thinker } from '../bots/Thinker';
import { isPerson, type Member, memberAmong } from '../engine/members';
import type { TableRecord } from '../store/tables';
import type { Turn } from '../store/turns';
import { callsBetween } from './calls';
import type { Errands } from './Errands';
import { afterAbsences } from './hosting';
import type { Presence } from './Presence';
import { type Newcomer, type Room, roomOf, type SeatRequest } from './seating';
import type { TurnContext } from './TurnKeeper';
import { HOSTS_ONLY, type Rearrangement } from './waitingRoom';

export interface TableContext extends TurnContext {
  botDelayMs: number;
  thinker?: Thinker;
  presence: Presence;
  errands: Errands;
  /** Called after a change has been stored. `seating` changes also show in the lobby. */
  onChange: (table: Table, change: 'move' | 'seating', before?: TableRecord) => void;
  /** Called after a stored change of which one player alone may know. */
  onSecret: (table: Table, userId: string) => void;
  /** Called after a move has been stored. */
  onMove: (table: Table, isBots: boolean) => void;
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
  private callOff: (() => void) | undefined;

  constructor(
    public record: TableRecord,
    protected readonly context: TableContext,
  ) {}

  /** What a user, or with null the public, sees. */
  abstract stateFor(userId: string | null): GameState;
  /** `alongside` writes what must be stored with a new seat, or not at all. */
  abstract join(user: Newcomer, request: SeatRequest, alongside?: () => void): Outcome;
  abstract start(userId: string): Outcome;
  abstract act(userId: string, message: unknown): Outcome;
  abstract leave(userId: string): Outcome;
  /** Schedules whatever happens next without a person. */
  abstract resume(): void;

  /** Told when a reminder or a deadline is due. */
  followClock?(): void;
  /** Told when an absence begins or ends. */
  showAbsences?(): void;
  /** Told when a member connects, or their last socket closes. */
  showConnections?(): void;
  /** Lets a bot play for someone who has long been gone. */
  handOver?(userId: string, absentId: string): Outcome;
  /** Takes back a player's last play. */
  undo?(userId: string, undoId?: string): Outcome;
  /** Places or withdraws a player's standing order. */
  order?(userId: string, request: OrderRequest): Outcome;
  /** The move that a strong bot would make for a player. */
  hint?(userId: string): Promise<HintOutcome>;

  get id(): string {
    return this.record.id;
  }

  /** Who is awaited. With no rules to ask, it is whoever has something to choose. */
  get turns(): Turn[] {
    const untimed = { movesMade: 0, round: 0, since: this.record.createdAt, due: null, wake: null };
    return this.record.members.flatMap(({ userId }, seat) =>
      actionsOf(this.stateFor(userId), userId).some(isAllowed)
        ? [{ ...untimed, seat, userId }]
        : [],
    );
  }

  /** Whether something is about to happen by itself. */
  get isBusy(): boolean {
    return this.callOff !== undefined;
  }

  stop(): void {
    this.callOff?.();
    this.callOff = undefined;
  }

  /** Told when someone connects, leaves or becomes absent. */
  followPresence(): void {
    const { presence, clock } = this.context;
    this.persist(() => this.commit(afterAbsences(this.record, presence, clock.now())));
  }

  abandon(): Outcome {
    return this.commit({ status: 'abandoned' });
  }

  /** Nothing is scored. Those who are `elsewhere` find the news in their lobby. */
  closeForAdmin(elsewhere: string[]): Outcome {
    const { turns, tables } = this.context.store;
    const alongside = (): void => {
      turns.save(this.id, []);
      tables.keepSeats(this.id, elsewhere);
    };
    return this.commit({ status: 'abandoned', closedByAdmin: true }, alongside, () => this.stop());
  }

  /** Takes up a record that was stored behind the table's back. */
  reload(record: TableRecord): void {
    this.stop();
    this.record = record;
    this.reloadGame?.();
    this.resume();
  }

  protected reloadGame?(): void;

  rearrange(userId: string, change: Rearrangement): Outcome {
    if (this.record.status !== 'open') return ALREADY_STARTED;
    if (this.record.kind !== 'live' || !this.isRunBy(userId)) return HOSTS_ONLY;
    const changes = change(this.record, this.memberOf(userId) ?? { userId });
    return isRefusal(changes) ? changes : this.commit(changes);
  }

  /** Keeps the table open for those who were sent its invitation, though nobody is at it. */
  awaitFriends(): Outcome {
    return this.record.status === 'open' ? this.commit({ isShared: true }) : ALREADY_STARTED;
  }

  /** Stores a rematch, and that it is this table's, in one write. */
  leadTo(rematch: TableRecord): Outcome {
    return this.commit({ rematchId: rematch.id }, () => this.context.store.tables.save(rematch));
  }

  /** What strangers are not told of a table: the ways into it and into the next. Null is a television. */
  insiderInfo(viewer: string | null): Pick<TableInfo, 'invite' | 'rematch'> {
    const { kind, status, invite } = this.record;
    const next = this.context.store.tables.rematchOf(this.record);
    const ready = next?.members.filter(isPerson).map(({ userId }) => userId) ?? [];
    const isTooLate = next?.status !== 'open' && viewer !== null && !ready.includes(viewer);
    // During the game, a television's code gives a player their seat back.
    const isInviting = status === 'open' || (status === 'playing' && viewer === null);
    return {
      ...(kind === 'live' && isInviting && { invite }),
      ...(next &&
        !isTooLate && {
          rematch: { gameId: next.id, ready, ...(viewer === null && { invite: next.invite }) },
        }),
    };
  }

  memberOf(userId: string | null): Member | undefined {
    return memberAmong(this.record.members, userId);
  }

  protected get room(): Room {
    return roomOf(this.record);
  }

  canStart(userId: string | null): boolean {
    const { status, members } = this.record;
    return status === 'open' && members.some(isPerson) && this.isRunBy(userId);
  }

  private isRunBy(userId: string | null): boolean {
    const { host, monitor } = this.record;
    return host?.userId === userId || (!!monitor && this.memberOf(userId) !== undefined);
  }

  protected infoFor(userId: string | null): TableInfo {
    return {
      gameId: this.id,
      seats: this.record.seats,
      ...(this.canStart(userId) && { canStart: true }),
      ...(this.record.status === 'abandoned' && { closed: true }),
      ...(this.record.closedByAdmin && { byAdmin: true }),
    };
  }

  protected schedule(task: () => void, delayMs = this.context.botDelayMs): void {
    this.callOff ??= this.context.errands.after(delayMs, () => {
      this.callOff = undefined;
      task();
    });
  }

  /** For a change that nobody asked for, and so nobody would ask for again if its write failed. */
  protected persist(change: () => Outcome): void {
    if (change() === NOT_STORED) return this.schedule(() => this.persist(change), RETRY_DELAY_MS);
    // A retry holds the table's one errand, and may have kept a bot from being scheduled.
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
    secretOf?: string,
  ): Outcome {
    const before = this.record;
    const record = { ...before, ...changes };
    const recordChanged = Object.keys(changes).length > 0 && !isEqual(record, before);
    if (!recordChanged && !alongside) return ACCEPTED;
    const { store, onChange, onCall, onError } = this.context;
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
    const isSeating = changes.members || changes.status || changes.host || changes.rematchId;
    if (secretOf === undefined) onChange(this, isSeating ? 'seating' : 'move', before);
    else this.context.onSecret(this, secretOf);
    if (recordChanged) callsBetween(before, record).forEach((call) => onCall(call));
    return ACCEPTED;
  }
}
