import { at } from '../../src/catalogue/lists';
import {
  ACCEPTED,
  isRefusal,
  type Outcome,
  type Refusal,
  refuse,
} from '../../src/protocol/outcome';
import { type GameState, INTRO } from '../../src/protocol/state';
import type { PlayerIdentity, Rules } from '../games/kit/rules';
import type { TableRecord } from '../store/tables';
import {
  awaitedSeats,
  type Match,
  type Move,
  playBotMove,
  playMove,
  startMatch,
  viewMatch,
} from './match';
import { Presence } from './Presence';
import { fillSeats, type Member, seat, seatingView, type Wish } from './seating';
import {
  ALREADY_STARTED,
  NOT_ABSENT,
  NOT_HOST,
  NOT_SEATED,
  NOT_STORED,
  Table,
  type TableContext,
} from './Table';

const NOT_PLAYING = refuse('NotPlaying', 'La partie n’est pas en cours.');
const HALTED = refuse('TableHalted', 'Une erreur du serveur a arrêté cette table.');
const RETRY_DELAY_MS = 1000;

/** A table that runs a game's rules, with bots in the seats that no person holds. */
export class LiveTable extends Table {
  private match: Match | undefined;
  /** Not stored: a restart, perhaps with mended rules, tries the table again. */
  private halted = false;
  private readonly presence = new Presence(this.context.absenceMs, () =>
    this.context.onChange(this, 'move'),
  );

  constructor(
    record: TableRecord,
    context: TableContext,
    private readonly rules: Rules,
  ) {
    super(record, context);
    this.match = context.store.matches.load(record.id, rules);
    for (const { userId, control } of record.members)
      if (control === 'person') this.presence.depart(userId);
  }

  stateFor(userId: string | null): GameState {
    // First, because it may halt the table.
    const view = this.viewOf(userId);
    return {
      ...view,
      ...seatingView(
        this.record.members,
        (id) => this.record.status === 'playing' && this.presence.isLongGone(id),
      ),
      table: { ...this.infoFor(userId), ...(this.halted && { halted: true }) },
    };
  }

  join(user: PlayerIdentity, wish: Wish): Outcome {
    if (this.record.status !== 'open')
      return this.memberOf(user.userId) ? ACCEPTED : ALREADY_STARTED;
    const members = seat(this.room, this.record.members, user, wish);
    return isRefusal(members) ? members : this.commit({ members });
  }

  start(userId: string): Outcome {
    if (this.record.status !== 'open') return ALREADY_STARTED;
    if (!this.canStart(userId)) return NOT_HOST;
    const members = fillSeats(this.room, this.record.members);
    const startedAt = Date.now();
    const match = startMatch(this.rules, members, this.record.seed, startedAt);
    return this.commit(
      { members, status: 'playing', startedAt },
      () => this.context.store.matches.saveSnapshot(this.id, match, this.rules),
      () => (this.match = match),
    );
  }

  act(userId: string, message: unknown): Outcome {
    const position = this.memberOf(userId)?.position;
    if (position === undefined) return NOT_SEATED;
    if (position === null) return NOT_PLAYING;
    return this.advance((match, now) => playMove(this.rules, match, position, message, now));
  }

  leave(userId: string): Outcome {
    if (!this.memberOf(userId)) return NOT_SEATED;
    if (this.record.status === 'open') return this.vacate(userId);
    if (this.record.status !== 'playing') return ACCEPTED;
    const members = this.withControl(userId, 'left');
    const isDeserted = members.every(({ control }) => control === 'bot' || control === 'left');
    return this.commit({ members, status: isDeserted ? 'abandoned' : 'playing' });
  }

  override setPresent(userId: string, isPresent: boolean): void {
    if (!isPresent) return this.presence.depart(userId);
    this.presence.arrive(userId);
    if (this.record.status === 'playing' && this.memberOf(userId)?.control === 'away') {
      this.commit({ members: this.withControl(userId, 'person') });
    }
  }

  override handOver(userId: string, absentId: string): Outcome {
    if (!this.memberOf(userId)) return NOT_SEATED;
    if (this.record.status !== 'playing') return NOT_PLAYING;
    if (!this.memberOf(absentId) || !this.presence.isLongGone(absentId)) return NOT_ABSENT;
    return this.commit({ members: this.withControl(absentId, 'away') });
  }

  override stop(): void {
    super.stop();
    this.presence.stop();
  }

  resume(): void {
    if (this.awaitedBot() !== undefined) this.schedule(() => this.playBot());
  }

  private viewOf(userId: string | null): GameState {
    if (!this.match) return { state: INTRO, actions: {} };
    try {
      return viewMatch(this.rules, this.match, this.memberOf(userId)?.position ?? null);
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

  private withControl(userId: string, control: Member['control']): Member[] {
    return this.record.members.map((member) =>
      member.userId === userId ? { ...member, control } : member,
    );
  }

  private awaitedBot(): number | undefined {
    if (!this.match || this.halted || this.record.status !== 'playing') return undefined;
    return awaitedSeats(this.match).find(
      (seat) => at(this.record.members, seat).control !== 'person',
    );
  }

  private playBot(): void {
    const seat = this.awaitedBot();
    // With nothing left to do, the host may unload the table.
    if (seat === undefined) return this.context.onChange(this, 'move');
    const { rules, record } = this;
    const outcome = this.advance((match, now) =>
      playBotMove(rules, match, seat, record.seed, { now }),
    );
    if (outcome === NOT_STORED) this.schedule(() => this.playBot(), RETRY_DELAY_MS);
  }

  private advance(decide: (match: Match, now: number) => Move | Refusal): Outcome {
    const { match, rules, context } = this;
    if (!match || this.record.status !== 'playing') return NOT_PLAYING;
    if (this.halted) return HALTED;
    const now = Date.now();
    try {
      const move = decide(match, now);
      if (isRefusal(move)) return move;
      // The rules run outside the write, where an exception would pass for a failure of the disk.
      const { game } = move.match;
      const results = rules.results(game);
      const statistics = results
        ? game.players.map((_player, seat) => rules.statistics?.(game, seat))
        : [];
      return this.commit(
        results ? { status: 'finished', endedAt: now } : {},
        () => {
          context.store.matches.saveMove(this.id, match, move, now, rules);
          if (results)
            context.store.results.save({ ...this.record, endedAt: now }, results, statistics);
        },
        () => (this.match = move.match),
      );
    } catch (error) {
      this.halt(error);
      context.onChange(this, 'move');
      return HALTED;
    }
  }
}
