import { at, range } from '../../src/catalogue/lists';
import { phrasebook, refuseAtTable, say } from '../../src/catalogue/table/phrases';
import { colorName, COLORS } from '../../src/protocol/colors';
import { ACCEPTED, isRefusal, type Outcome } from '../../src/protocol/outcome';
import { isEqual } from '../../src/protocol/patch';
import { type Recording, statesOf } from '../../src/protocol/recording';
import { actionsOf, type GameState, INTRO, LOG_LENGTH, playersOf } from '../../src/protocol/state';
import type { Member } from '../engine/members';
import { resolveOffer } from '../engine/offers';
import type { PlayerIdentity } from '../engine/state';
import type { Playhead, TableRecord } from '../store/tables';
import { swapPlayers } from './rewrite';
import { seat, type SeatRequest, TABLE_FULL } from './seating';
import { ALREADY_STARTED, NOT_HOST, NOT_SEATED, Table, type TableContext } from './Table';

export const RECORDING_ENDED = refuseAtTable('RecordingEnded', 'refused.recordingEnded');
const DETOUR = say('table.detour');
export const FIRST_STEP: Playhead = { step: 0, viewers: {}, detours: [] };

/** A table that plays a recording, waiting wherever a recorded viewer's joiner has to decide. */
export class ReplayTable extends Table {
  readonly recording: Recording;
  private readonly states: (GameState | undefined)[][];

  constructor(record: TableRecord, context: TableContext) {
    super(record, context);
    this.recording = context.store.matches.loadRecording(record.id);
    this.states = this.recording.viewers.map((_viewer, index) => statesOf(this.recording, index));
  }

  get playhead(): Playhead {
    return this.record.playhead ?? FIRST_STEP;
  }

  stateFor(userId: string | null): GameState {
    const member = this.memberOf(userId);
    // A recording holds no public view, so an onlooker is shown no seat's secrets.
    if (!member)
      return { state: INTRO, actions: {}, table: { ...this.infoFor(userId), seatsOnly: true } };
    const state = this.asSeenBy(member, this.recordedState(this.viewerOf(member)));
    const table = state.table && this.infoFor(userId);
    return this.withDetours({ ...this.withChosenSeat(member, state), table });
  }

  join(user: PlayerIdentity, request: SeatRequest): Outcome {
    const { members, status } = this.record;
    const isMember = this.memberOf(user.userId) !== undefined;
    if (isMember && status !== 'open') return ACCEPTED;
    const taken = Object.values(this.playhead.viewers);
    const viewer =
      this.playhead.viewers[user.userId] ??
      range(this.states.length).find((index) => !taken.includes(index));
    if (viewer === undefined) return TABLE_FULL;
    const seated = seat(
      { ...this.room, seats: Math.max(this.room.seats, this.states.length) },
      members,
      user,
      request,
    );
    if (isRefusal(seated)) return seated;
    const viewers = { ...this.playhead.viewers, [user.userId]: viewer };
    // With no host to start it, a replay runs as soon as someone is there.
    return this.commit({
      members: seated,
      playhead: { ...this.playhead, viewers },
      ...(!this.record.host && { status: 'playing' }),
    });
  }

  start(userId: string): Outcome {
    if (this.record.status !== 'open') return ALREADY_STARTED;
    return this.canStart(userId) ? this.commit({ status: 'playing' }) : NOT_HOST;
  }

  act(userId: string, message: unknown): Outcome {
    const member = this.memberOf(userId);
    if (!member) return NOT_SEATED;
    const offers = actionsOf(this.stateFor(userId), userId);
    const offer = resolveOffer(offers, message);
    if (isRefusal(offer)) return offer;
    const viewer = this.viewerOf(member);
    const { steps } = this.recording;
    const step = steps.findIndex(
      ({ sent }, index) => index > this.playhead.step && sent?.viewer === viewer,
    );
    const recorded = steps[step]?.sent?.action;
    if (!recorded) return RECORDING_ENDED;
    const isFaithful = isEqual(this.asSeenBy(member, recorded), message);
    const detours = [...this.playhead.detours, ...(isFaithful ? [] : [step])].slice(-LOG_LENGTH);
    return this.moveTo({ ...this.playhead, step, detours });
  }

  leave(userId: string): Outcome {
    if (!this.memberOf(userId)) return NOT_SEATED;
    const members = this.record.members.filter((member) => member.userId !== userId);
    if (members.length > 0) {
      const { [userId]: freed, ...viewers } = this.playhead.viewers;
      return this.commit({ members, playhead: { ...this.playhead, viewers } });
    }
    return this.commit({
      members,
      playhead: FIRST_STEP,
      status: this.record.host ? 'abandoned' : 'open',
    });
  }

  resume(): void {
    if (!this.advancesByItself()) return;
    this.schedule(() => this.persist(() => this.stepForward()));
  }

  private stepForward(): Outcome {
    if (!this.advancesByItself()) return ACCEPTED;
    return this.moveTo({ ...this.playhead, step: this.playhead.step + 1 });
  }

  private advancesByItself(): boolean {
    const next = this.recording.steps[this.playhead.step + 1];
    if (!next || this.record.status !== 'playing') return false;
    return !next.sent || !Object.values(this.playhead.viewers).includes(next.sent.viewer);
  }

  private moveTo(playhead: Playhead): Outcome {
    const isOver = playhead.step === this.recording.steps.length - 1;
    return this.commit({
      playhead,
      ...(isOver && { status: 'finished', endedAt: this.context.clock.now() }),
    });
  }

  private viewerOf(member: Member): number {
    return this.playhead.viewers[member.userId] ?? 0;
  }

  private recordedState(viewer: number, step = this.playhead.step): GameState {
    return at(this.states, viewer)[step] ?? { state: INTRO, actions: {} };
  }

  private asSeenBy<T>(member: Member, value: T): T {
    return swapPlayers(value, at(this.recording.viewers, this.viewerOf(member)), member);
  }

  /** At a hosted table the joiner picks a seat and colour, and trades with whoever had them. */
  private withChosenSeat(member: Member, state: GameState): GameState {
    const players = playersOf(state);
    const recorded = players.find((player) => player.userId === member.userId);
    if (!this.record.host || !recorded) return state;
    const position = member.position ?? (state.state === INTRO ? null : recorded.position);
    const networkPlayers = players.map((player) => {
      if (player === recorded) return { ...player, color: COLORS[member.color], position };
      const hadColor = player.color && colorName(player.color) === member.color;
      return {
        ...player,
        color: hadColor ? recorded.color : player.color,
        position: player.position === position ? recorded.position : player.position,
      };
    });
    return {
      ...state,
      networkPlayers,
      takenColor: networkPlayers.flatMap((player) => player.color ?? []),
      takenPosition: networkPlayers.flatMap((player) => player.position ?? []),
    };
  }

  /** Slips a notice into the journal after each move that was not the recorded one. */
  private withDetours(state: GameState): GameState {
    if (this.playhead.detours.length === 0) return state;
    const log = state.log ?? [];
    const notices = this.playhead.detours.map((step) => ({
      id: (this.recordedState(0, step).log?.at(-1)?.id ?? 0) + step / (step + 1),
      parts: phrasebook.parts(DETOUR),
      phrase: DETOUR,
    }));
    return { ...state, log: [...log, ...notices].sort((a, b) => a.id - b.id).slice(-LOG_LENGTH) };
  }
}
