import { at } from '../../src/catalogue/lists';
import { REMINDED_LIMIT_MS } from '../../src/protocol/pace';
import { isEqual } from '../../src/protocol/patch';
import type { TableInfo } from '../../src/protocol/state';
import type { Clock } from '../Clock';
import { awaitedSeats, type Match } from '../engine/match';
import type { Rules } from '../engine/rules';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import type { Turn } from '../store/turns';
import type { Call } from './calls';
import type { Scheduler } from './Scheduler';
import { keepsTurns } from './tempo';

/** Under a shorter limit, only the player's own screen warns them. */
const REMINDER = { fromLimitMs: REMINDED_LIMIT_MS, shareLeft: 1 / 8 };

export interface TurnContext {
  store: Store;
  clock: Clock;
  scheduler: Scheduler;
  onCall: (call: Call) => void;
}

/** What goes with a change of the table: `write` in its transaction, then `apply`. */
export interface TurnChange {
  write?: () => void;
  apply: () => void;
}

/** Follows who is awaited at one table, and until when. */
export class TurnKeeper {
  turns: Turn[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly context: TurnContext,
  ) {}

  /** Calls nobody. What is stored is mended if an upgrade or a rewind has changed the game. */
  load(record: TableRecord, match: Match): void {
    if (keepsTurns(record)) this.turns = this.context.store.turns.of(record.id);
    const turns = this.turnsIn(record, match);
    this.writer(record, turns)?.();
    this.adopt(turns);
  }

  plan(record: TableRecord, match: Match): TurnChange {
    const turns = this.turnsIn(record, match);
    const begun = turns.filter((turn) => !this.turns.some((known) => this.goesOn(known, turn)));
    return {
      write: this.writer(record, turns),
      apply: () => {
        this.adopt(turns);
        for (const turn of begun) this.call(record, turn, 'turn');
      },
    };
  }

  overdueSeat(): number | undefined {
    return this.turns.find((turn) => this.isOverdue(turn))?.seat;
  }

  /** Reminds those whose time is nearly up, once. */
  remind(record: TableRecord): void {
    const { uptime } = this.context.scheduler;
    const late = this.turns.filter(
      ({ wake, due }) => wake !== null && due !== null && wake <= uptime && uptime < due,
    );
    const turns = this.turns.map((turn) =>
      late.includes(turn) ? { ...turn, wake: turn.due } : turn,
    );
    this.writer(record, turns)?.();
    this.adopt(turns);
    for (const turn of late) this.call(record, turn, 'hurry');
  }

  get info(): Pick<TableInfo, 'deadlines' | 'now'> | undefined {
    const { clock, scheduler } = this.context;
    const deadlines = this.turns.flatMap(({ userId, due }) =>
      userId === null || due === null ? [] : [[userId, scheduler.dateOf(due)] as const],
    );
    if (deadlines.length === 0) return undefined;
    return { deadlines: Object.fromEntries(deadlines), now: clock.now() };
  }

  private isOverdue({ due }: Turn): boolean {
    return due !== null && due <= this.context.scheduler.uptime;
  }

  /** Whoever has just moved knows that they are still awaited. Whoever a bot moved for does not. */
  private goesOn(known: Turn, turn: Turn): boolean {
    if (known.userId !== turn.userId || known.round !== turn.round) return false;
    return known.movesMade === turn.movesMade || !this.isOverdue(known);
  }

  /** A seat's clock runs on while others move, and starts again with each move of its own. */
  private turnsIn({ status, members, turnLimitMs }: TableRecord, match: Match): Turn[] {
    if (status !== 'playing') return [];
    const round = this.rules.round(match.game);
    return awaitedSeats(match).map((seat) => {
      const member = at(members, seat);
      const userId = member.control === 'person' ? member.userId : null;
      const { movesMade } = at(match.turns, seat);
      const known = this.turns.find((turn) => turn.seat === seat && turn.userId === userId);
      if (known?.movesMade === movesMade) return { ...known, round };
      const time = userId && turnLimitMs ? this.timed(turnLimitMs) : { due: null, wake: null };
      return { seat, userId, movesMade, round, since: this.context.clock.now(), ...time };
    });
  }

  private timed(limitMs: number): Pick<Turn, 'due' | 'wake'> {
    const due = this.context.scheduler.uptime + limitMs;
    const earlyMs = limitMs < REMINDER.fromLimitMs ? 0 : Math.round(limitMs * REMINDER.shareLeft);
    return { due, wake: due - earlyMs };
  }

  private writer(record: TableRecord, turns: Turn[]): TurnChange['write'] {
    if (!keepsTurns(record) || isEqual(turns, this.turns)) return undefined;
    const { store, scheduler } = this.context;
    return () =>
      store.transaction(() => {
        store.turns.save(record.id, turns);
        if (record.turnLimitMs) store.turns.saveUptime(scheduler.uptime);
      });
  }

  private adopt(turns: Turn[]): void {
    this.turns = turns;
    for (const { wake } of turns) if (wake !== null) this.context.scheduler.expect(wake);
  }

  private call(
    record: TableRecord,
    { userId, movesMade, due }: Turn,
    reason: Call['reason'],
  ): void {
    if (userId === null) return;
    const deadline = due === null ? undefined : this.context.scheduler.dateOf(due);
    this.context.onCall({ record, userId, reason, turn: movesMade, deadline });
  }
}
