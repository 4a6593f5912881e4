import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { ACCEPTED, isRefusal, type Outcome, type Refusal } from '../../src/protocol/outcome';
import type { OrderRequest } from '../../src/protocol/standingOrder';
import { type GameState, INTRO, type Result, type TableInfo } from '../../src/protocol/state';
import {
  type Match,
  type Move,
  playBotMove,
  playMove,
  startMatch,
  viewWithResults,
} from '../engine/match';
import type { Whereabouts } from '../engine/members';
import { orderOf, playOrder, withdrawOrder } from '../engine/ordering';
import type { Rules } from '../engine/rules';
import { playUndo, undoInfo } from '../engine/undo';
import { isActive, type TableRecord } from '../store/tables';
import type { Turn } from '../store/turns';
import { withControl, withEvent } from './events';
import { afterLeaving } from './hosting';
import { fillSeats, type Newcomer, seat, type SeatRequest } from './seating';
import { loadGame, prepareMove } from './storedPlay';
import {
  ALREADY_STARTED,
  closesWithout,
  NOT_ABSENT,
  NOT_HOST,
  NOT_SEATED,
  Table,
  type TableContext,
} from './Table';
import { atTable, setUpOf } from './tableView';
import { isSlow } from './tempo';
import { TurnKeeper } from './TurnKeeper';
import { countUndos, refuseMove, refuseUndo } from './undoAllowance';

const NOT_PLAYING = refuseAtTable('NotPlaying', 'refused.notPlaying');
const HALTED = refuseAtTable('TableHalted', 'refused.halted');

/** After a play that can be taken back, bots wait this many times longer. */
const UNDO_PAUSE = 4;

/** A table that runs a game's rules, with bots in the seats that no person holds. */
export class LiveTable extends Table {
  private match: Match | undefined;
  private results: Result[] | undefined;
  /** Not stored: a restart, perhaps with mended rules, tries the table again. */
  private halted = false;
  /** From a play that can be taken back, until the next bot is scheduled. */
  private pausesForUndo = false;
  private readonly keeper: TurnKeeper;

  constructor(
    record: TableRecord,
    context: TableContext,
    private readonly rules: Rules,
  ) {
    super(record, context);
    this.keeper = new TurnKeeper(rules, context);
    if (record.status === 'open') return;
    const game = loadGame(context.store, rules, record);
    this.record = game.record;
    this.match = game.match;
    this.results = game.results;
    if (game.damage) context.onError(game.damage, this);
    this.keeper.load(this.record, this.match);
  }

  override get turns(): Turn[] {
    return this.keeper.turns;
  }

  stateFor(userId: string | null): GameState {
    // First, because it may halt the table.
    const view = this.viewOf(userId);
    return {
      ...atTable(view, this.record, this.whereabouts),
      table: {
        ...this.infoFor(userId),
        ...setUpOf(this.record),
        ...(this.memberOf(userId) && this.insiderInfo(userId)),
        ...(this.halted ? { halted: true } : this.keeper.info),
        ...this.ownInfo(userId),
      },
    };
  }

  join(user: Newcomer, request: SeatRequest, alongside?: () => void): Outcome {
    if (this.record.status !== 'open')
      return this.memberOf(user.userId) ? ACCEPTED : ALREADY_STARTED;
    const members = seat(this.room, this.record.members, user, request);
    return isRefusal(members) ? members : this.commit({ members }, alongside);
  }

  start(userId: string): Outcome {
    if (this.record.status !== 'open') return ALREADY_STARTED;
    if (!this.canStart(userId)) return NOT_HOST;
    const members = fillSeats(this.room, this.record.members);
    const { seed, options } = this.record;
    const startedAt = this.context.clock.now();
    const match = startMatch(this.rules, members, seed, { now: startedAt, options });
    return this.commitGame({ members, status: 'playing', startedAt }, match, () =>
      this.context.store.matches.saveSnapshot(this.id, match, this.rules),
    );
  }

  act(userId: string, message: unknown): Outcome {
    return this.advanceAs(userId, (match, seat, now) =>
      playMove(this.rules, match, seat, message, now),
    );
  }

  override undo(userId: string, undoId?: string): Outcome {
    const { rules, context } = this;
    const recall = (moves: number): Match | undefined => {
      try {
        return context.store.matches.recall(this.id, moves, rules);
      } catch (error) {
        // A disk that does not answer is no reason to halt the table.
        return void context.onError(error, this);
      }
    };
    return this.advanceAs(
      userId,
      (match, seat, now) =>
        refuseUndo(this.record, seat) ?? playUndo(rules, match, seat, recall, { undoId, now }),
    );
  }

  override order(userId: string, request: OrderRequest): Outcome {
    return this.advanceAs(userId, (match, seat, now) =>
      playOrder(this.rules, match, seat, request, now),
    );
  }

  leave(userId: string): Outcome {
    if (!this.memberOf(userId)) return NOT_SEATED;
    if (this.record.status === 'open') return this.commit(afterLeaving(this.record, userId));
    if (this.record.status !== 'playing') return ACCEPTED;
    const status = closesWithout(this.record, userId) ? 'abandoned' : 'playing';
    return this.giveToBot(userId, 'left', { status });
  }

  override followPresence(): void {
    if (this.record.status === 'playing') this.persist(() => this.giveSeatsBack());
    else super.followPresence();
  }

  override followClock(): void {
    this.keeper.remind(this.record);
    for (let seat; (seat = this.keeper.overdueSeat()) !== undefined;)
      if (!this.playOverdue(seat).ok) return;
  }

  override showAbsences(): void {
    if (this.countsAbsences) this.context.onChange(this, 'move');
  }

  override showConnections(): void {
    if (isActive(this.record)) this.context.onChange(this, 'move');
  }

  override handOver(userId: string, absentId: string): Outcome {
    if (!this.memberOf(userId)) return NOT_SEATED;
    if (this.record.status !== 'playing') return NOT_PLAYING;
    const control = this.memberOf(absentId)?.control;
    if (control === 'away') return ACCEPTED;
    if (control !== 'person' || !this.isAbsent(absentId)) return NOT_ABSENT;
    return this.giveToBot(absentId, 'away');
  }

  resume(): void {
    const { pausesForUndo } = this;
    this.pausesForUndo = false;
    if (this.awaitedBot() === undefined) return;
    if (pausesForUndo) this.stop();
    const delayMs = this.context.botDelayMs * (pausesForUndo ? UNDO_PAUSE : 1);
    this.schedule(() => this.persist(() => this.playBot()), delayMs);
  }

  /** What a player alone is told of a game under way: their undo, and their standing order. */
  private ownInfo(userId: string | null): Pick<TableInfo, 'canUndo' | 'undoId' | 'order'> {
    const { match, record, rules } = this;
    const seat = this.memberOf(userId)?.position ?? null;
    if (!match || seat === null || record.status !== 'playing') return {};
    if (this.halted) return { canUndo: false };
    const order = orderOf(rules, match, seat);
    return {
      ...(refuseUndo(record, seat) ? { canUndo: false } : undoInfo(match, seat)),
      ...(order && { order }),
    };
  }

  /** The player's standing order lapses first. */
  private giveToBot(
    userId: string,
    control: 'away' | 'left',
    changes?: Partial<TableRecord>,
  ): Outcome {
    const { order } = this.ownInfo(userId);
    const lapsed = order?.isPlaced
      ? this.advanceAs(userId, (match, seat) => ({ ...withdrawOrder(match, seat), isBots: true }))
      : ACCEPTED;
    return lapsed.ok
      ? this.commitGame({ ...withControl(this.record, this.match, userId, control), ...changes })
      : lapsed;
  }

  private readonly whereabouts: Whereabouts = (userId) => ({
    ...(isActive(this.record) && { connected: this.context.presence.isHere(this.id, userId) }),
    ...(this.isAbsent(userId) && { absent: true }),
  });

  private get countsAbsences(): boolean {
    return this.record.status === 'playing' && !isSlow(this.record);
  }

  private isAbsent(userId: string): boolean {
    return this.countsAbsences && this.context.presence.isAbsent(this.id, userId);
  }

  private viewOf(userId: string | null): GameState {
    if (!this.match) return { state: INTRO, actions: {} };
    try {
      const viewer = this.memberOf(userId)?.position ?? null;
      return viewWithResults(this.rules, this.match, viewer, this.results);
    } catch (error) {
      // Seats that were just sent this move hear of the halt afterwards.
      if (!this.halted) queueMicrotask(() => this.context.onChange(this, 'move'));
      this.halt(error);
      return { state: 'HALTED', actions: {} };
    }
  }

  private halt(error: unknown): void {
    if (!this.halted) this.context.onError(error, this);
    this.halted = true;
  }

  private giveSeatsBack(): Outcome {
    const returned = this.record.members.find(
      ({ control, userId }) => control === 'away' && this.context.presence.isHere(this.id, userId),
    );
    if (!returned || this.record.status !== 'playing') return ACCEPTED;
    const outcome = this.commitGame(
      withControl(this.record, this.match, returned.userId, 'person'),
    );
    return outcome.ok ? this.giveSeatsBack() : outcome;
  }

  private awaitedBot(): number | undefined {
    return this.halted ? undefined : this.turns.find(({ userId }) => userId === null)?.seat;
  }

  private playBot(): Outcome {
    // A return whose write failed must not leave the bot playing over its owner.
    const given = this.giveSeatsBack();
    const seat = this.awaitedBot();
    if (!given.ok || seat === undefined) return given;
    return this.advance((match, now) => this.botMove(match, seat, now));
  }

  /** A bot makes the one decision that ran out. The seat stays its player's. */
  private playOverdue(seat: number): Outcome {
    const userId = this.record.members[seat]?.userId;
    return this.advance(
      (match, now) => this.botMove(match, seat, now, true),
      (after) => ({ events: withEvent(this.record, after, { kind: 'timeout', userId }) }),
    );
  }

  private botMove(match: Match, seat: number, now: number, isOverdue = false): Move {
    const move = playBotMove(this.rules, match, seat, this.record.seed, { now, isOverdue });
    return { ...move, isBots: true };
  }

  /** Stores a change of the game or of its seats, with who is then awaited. */
  private commitGame(
    changes: Partial<TableRecord>,
    match = this.match,
    write?: () => void,
    apply?: () => void,
    secretOf?: string,
  ): Outcome {
    if (!match) return NOT_PLAYING;
    const turns = this.keeper.plan({ ...this.record, ...changes }, match);
    const writeBoth = (): void =>
      this.context.store.transaction(() => {
        write?.();
        turns.write?.();
      });
    const applyAll = (): void => {
      this.match = match;
      apply?.();
      turns.apply();
    };
    return this.commit(changes, turns.write ? writeBoth : write, applyAll, secretOf);
  }

  private advanceAs(
    userId: string,
    decide: (match: Match, seat: number, now: number) => Move | Refusal,
  ): Outcome {
    const position = this.memberOf(userId)?.position;
    if (position === undefined) return NOT_SEATED;
    if (position === null) return NOT_PLAYING;
    return this.advance((match, now) => decide(match, position, now));
  }

  private advance(
    decide: (match: Match, now: number) => Move | Refusal,
    changesWith?: (after: Match) => Partial<TableRecord>,
  ): Outcome {
    const { match, rules, context } = this;
    if (!match || this.record.status !== 'playing') return NOT_PLAYING;
    if (this.halted) return HALTED;
    const now = context.clock.now();
    try {
      const move = decide(match, now);
      if (isRefusal(move)) return move;
      const refusal = refuseMove(rules, this.record, move);
      if (refusal) return refusal;
      const stored = prepareMove(context.store, rules, this.record, { before: match, move, now });
      const undos = countUndos(rules, this.record, move);
      let results: Result[] | undefined;
      return this.commitGame(
        { ...changesWith?.(move.match), ...undos, ...stored.changes },
        move.match,
        () => (results = stored.write()),
        () => {
          this.results = results;
          this.pausesForUndo =
            !move.kind &&
            !refuseUndo(this.record, move.seat) &&
            !!undoInfo(move.match, move.seat).canUndo;
        },
        move.kind === 'order' ? this.record.members[move.seat]?.userId : undefined,
      );
    } catch (error) {
      this.halt(error);
      context.onChange(this, 'move');
      return HALTED;
    }
  }
}
