import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { ACCEPTED, isRefusal, type Outcome, type Refusal } from '../../src/protocol/outcome';
import type { HintOutcome } from '../../src/protocol/socket';
import type { OrderRequest } from '../../src/protocol/standingOrder';
import { type GameState, INTRO, type TableInfo } from '../../src/protocol/state';
import { awaitedSeats, type Match, type Move, playBotMove, playMove } from '../engine/match';
import type { Whereabouts } from '../engine/members';
import { NOT_YOUR_TURN } from '../engine/offers';
import { playOrder, withdrawOrder } from '../engine/ordering';
import type { Bot, Rules } from '../engine/rules';
import { sharing } from '../engine/sharing';
import { playUndo } from '../engine/undo';
import { allowsHints, whyUnrated } from '../ladder/unrated';
import { isActive, type TableRecord } from '../store/tables';
import type { Turn } from '../store/turns';
import { Counsel } from './Counsel';
import { withControl, withEvent } from './events';
import { afterLeaving } from './hosting';
import { type GameChange, LiveGame } from './LiveGame';
import { fillSeats, type Newcomer, seat, type SeatRequest } from './seating';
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
import { refuseUndo } from './undoAllowance';

const NOT_PLAYING = refuseAtTable('NotPlaying', 'refused.notPlaying');
const HALTED = refuseAtTable('TableHalted', 'refused.halted');
export const NO_HINTS = refuseAtTable('NoHints', 'refused.hint.rated');

/** What is stored with a move, from the match that it leads to. */
type ChangesWith = (after: Match) => Partial<TableRecord>;

/** After a play that can be taken back, bots wait this many times longer. */
const UNDO_PAUSE = 4;

/** A table that runs a game's rules, with bots in the seats that no person holds. */
export class LiveTable extends Table {
  private readonly game: LiveGame;
  private readonly counsel: Counsel;
  private readonly share = sharing();
  /** Not stored: a restart, perhaps with mended rules, tries the table again. */
  private halted = false;

  constructor(
    record: TableRecord,
    context: TableContext,
    private readonly rules: Rules,
  ) {
    super(record, context);
    const report = (error: unknown): void => context.onError(error, this);
    this.game = new LiveGame(rules, context);
    this.counsel = new Counsel(rules, record.seed, context.thinker, report);
    if (record.status !== 'open') this.record = this.game.load(record, report);
  }

  override get turns(): Turn[] {
    return isActive(this.record) ? this.game.keeper.turns : [];
  }

  override get isBusy(): boolean {
    return super.isBusy || this.counsel.isThinking;
  }

  override stop(): void {
    super.stop();
    this.counsel.forget();
  }

  stateFor(userId: string | null): GameState {
    // First, because it may halt the table.
    const view = this.viewOf(userId);
    return {
      ...atTable(view, this.record, this.whereabouts),
      table: {
        ...this.infoFor(userId),
        ...this.share(setUpOf, this.record),
        ...(!this.rules.undo && { undo: false }),
        ...(this.memberOf(userId) && this.insiderInfo(userId)),
        ...(this.halted ? { halted: true } : this.game.keeper.info),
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
    const members = fillSeats(this.room, this.record.members, this.record.bots);
    return this.store(this.game.planStart(this.record, members));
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

  override async hint(userId: string): Promise<HintOutcome> {
    const turn = this.turnOf(userId);
    if (isRefusal(turn)) return turn;
    if (!this.givesHints) return NO_HINTS;
    if (!awaitedSeats(turn.match).includes(turn.seat)) return NOT_YOUR_TURN;
    const action = await this.counsel.hintFor(turn.match, turn.seat);
    if (isRefusal(action)) return action;
    if (this.game.match !== turn.match) return this.hint(userId);
    const noted = whyUnrated(this.record) ? ACCEPTED : this.commit({ isHinted: true });
    return noted.ok ? { ...noted, action } : noted;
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

  protected override reloadGame(): void {
    if (this.game.match)
      this.record = this.game.load(this.record, (error) => this.context.onError(error, this));
  }

  override followClock(): void {
    this.game.keeper.remind(this.record);
    for (let seat; (seat = this.game.keeper.overdueSeat()) !== undefined;)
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
    const pausesForUndo = this.game.takeUndoPause();
    if (this.awaitedBot() === undefined) return;
    if (pausesForUndo) this.stop();
    if (this.counsel.isThinking) return;
    const delayMs = this.context.botDelayMs * (pausesForUndo ? UNDO_PAUSE : 1);
    this.schedule(() => this.persist(() => this.playBot()), delayMs);
  }

  private get givesHints(): boolean {
    return this.counsel.givesHints && allowsHints(this.record);
  }

  /** What a player alone is told of a game under way. */
  private ownInfo(userId: string | null): Partial<TableInfo> {
    const seat = this.memberOf(userId)?.position ?? null;
    if (seat === null || this.record.status !== 'playing') return {};
    if (this.halted) return { canUndo: false };
    return { ...this.game.infoFor(this.record, seat), ...(this.givesHints && { hints: true }) };
  }

  /** The player's standing order lapses in the same write. */
  private giveToBot(
    userId: string,
    control: 'away' | 'left',
    changes?: Partial<TableRecord>,
  ): Outcome {
    const handOver = { ...withControl(this.record, this.game.match, userId, control), ...changes };
    if (!this.ownInfo(userId).order?.isPlaced) return this.reseat(handOver);
    return this.advanceAs(
      userId,
      (match, seat) => ({ ...withdrawOrder(match, seat), isBots: true }),
      () => handOver,
    );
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
    try {
      const viewer = this.memberOf(userId)?.position ?? null;
      return this.game.viewFor(viewer, this.share) ?? { state: INTRO, actions: {} };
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
    const { match } = this.game;
    const outcome = this.reseat(withControl(this.record, match, returned.userId, 'person'));
    return outcome.ok ? this.giveSeatsBack() : outcome;
  }

  private awaitedBot(): number | undefined {
    return this.halted ? undefined : this.turns.find(({ userId }) => userId === null)?.seat;
  }

  private playBot(): Outcome {
    // A return whose write failed must not leave the bot playing over its owner.
    const given = this.giveSeatsBack();
    const seat = this.awaitedBot();
    const { match } = this.game;
    if (!given.ok || !match || seat === undefined) return given;
    // A person's stand-in has no level.
    const level = this.record.members[seat]?.level ?? 'easy';
    const bot = this.counsel.botFor(match, seat, level, () => this.persist(() => this.playBot()));
    return bot ? this.advanceByBot(seat, { bot }) : ACCEPTED;
  }

  /** A bot makes the one decision that ran out. The seat stays its player's. */
  private playOverdue(seat: number): Outcome {
    const userId = this.record.members[seat]?.userId;
    return this.advanceByBot(seat, { isOverdue: true }, (after) => ({
      events: withEvent(this.record, after, { kind: 'timeout', userId }),
    }));
  }

  private store({ changes, write, apply }: GameChange, secretOf?: string): Outcome {
    return this.commit(changes, write, apply, secretOf);
  }

  private reseat(changes: Partial<TableRecord>): Outcome {
    const { match } = this.game;
    return match ? this.store(this.game.plan(this.record, changes, match)) : NOT_PLAYING;
  }

  private get matchUnderWay(): Match | Refusal {
    const { match } = this.game;
    if (!match || this.record.status !== 'playing') return NOT_PLAYING;
    return this.halted ? HALTED : match;
  }

  private turnOf(userId: string): { match: Match; seat: number } | Refusal {
    const seat = this.memberOf(userId)?.position;
    if (seat === undefined) return NOT_SEATED;
    if (seat === null) return NOT_PLAYING;
    const match = this.matchUnderWay;
    return isRefusal(match) ? match : { match, seat };
  }

  private advanceAs(
    userId: string,
    decide: (match: Match, seat: number, now: number) => Move | Refusal,
    changesWith?: ChangesWith,
  ): Outcome {
    const turn = this.turnOf(userId);
    if (isRefusal(turn)) return turn;
    return this.advance((match, now) => decide(match, turn.seat, now), changesWith);
  }

  private advanceByBot(
    seat: number,
    how: { bot?: Bot; isOverdue?: boolean },
    changesWith?: ChangesWith,
  ): Outcome {
    const { rules, record } = this;
    return this.advance(
      (match, now) => ({
        ...playBotMove(rules, match, seat, record.seed, { ...how, now }),
        isBots: true,
      }),
      changesWith,
    );
  }

  private advance(
    decide: (match: Match, now: number) => Move | Refusal,
    changesWith?: ChangesWith,
  ): Outcome {
    const { record, context, matchUnderWay: before } = this;
    if (isRefusal(before)) return before;
    const now = context.clock.now();
    try {
      const move = decide(before, now);
      if (isRefusal(move)) return move;
      const change = this.game.planMove(record, { before, move, now }, changesWith?.(move.match));
      if (isRefusal(change)) return change;
      const isSecret = move.kind === 'order' && !changesWith;
      const stored = this.store(change, isSecret ? record.members[move.seat]?.userId : undefined);
      if (stored.ok) context.onMove(this, !!move.isBots);
      return stored;
    } catch (error) {
      this.halt(error);
      context.onChange(this, 'move');
      return HALTED;
    }
  }
}
