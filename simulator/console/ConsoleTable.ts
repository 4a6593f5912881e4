import { randomUUID } from 'node:crypto';
import { at } from '../../src/catalogue/lists';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { ConsoleTableStatus, Controls, Frame } from '../../src/protocol/console';
import { ACCEPTED, isRefusal, type Outcome } from '../../src/protocol/outcome';
import { type Moment, statesOf } from '../../src/protocol/recording';
import { actionsOf, type GameState, INTRO } from '../../src/protocol/state';
import { resolveOffer } from '../engine/offers';
import { momentOf } from '../recordings/cut';
import type { PlayableRecording } from '../recordings/files';
import { RECORDING_ENDED } from '../tables/ReplayTable';
import { NOT_SEATED, Table, type TableContext } from '../tables/Table';

const STEP_MS = 1000;
const FRAMES_KEPT = 200;
const REFUSED_ON_PURPOSE = refuseAtTable('RefusedOnPurpose', 'refused.onPurpose');
const DRIVEN = refuseAtTable('ConsoleTable', 'refused.driven');

/** A recording that a developer drives, with every recorded seat open. It is never stored. */
export class ConsoleTable extends Table {
  controls: Controls = { step: 0, isPlaying: false, speed: 1, latencyMs: 0, refuseNext: false };
  private readonly states: (GameState | undefined)[][];
  private readonly frames: Frame[] = [];

  constructor(
    readonly recording: PlayableRecording,
    private readonly fileName: string,
    context: TableContext,
  ) {
    const { gamekey, viewers } = recording;
    const members = viewers.map(
      (viewer, position) => ({ ...viewer, position, color: 'white', control: 'person' }) as const,
    );
    super(
      {
        id: `console-${randomUUID()}`,
        gamekey,
        kind: 'replay',
        status: 'playing',
        createdAt: Date.now(),
        seats: viewers.length,
        seed: '',
        host: null,
        members,
      },
      context,
    );
    this.states = viewers.map((_viewer, index) => statesOf(recording, index));
  }

  stateFor(userId: string | null): GameState {
    return this.stateOf(this.memberOf(userId)?.position ?? 0);
  }

  join({ userId }: { userId: string }): Outcome {
    return this.memberOf(userId) ? ACCEPTED : NOT_SEATED;
  }

  /** Any offered action goes on to the seat's next recorded move. */
  act(userId: string, message: unknown): Outcome {
    if (this.controls.refuseNext) {
      this.controls.refuseNext = false;
      return REFUSED_ON_PURPOSE;
    }
    const offer = resolveOffer(actionsOf(this.stateFor(userId), userId), message);
    if (isRefusal(offer)) return offer;
    const viewer = this.memberOf(userId)?.position;
    const step = this.recording.steps.findIndex(
      ({ sent }, index) => index > this.controls.step && sent?.viewer === viewer,
    );
    return step < 0 ? RECORDING_ENDED : this.drive({ step });
  }

  start(): Outcome {
    const step = at(this.states, 0).findIndex((state) => state && state.state !== INTRO);
    return step > this.controls.step ? this.drive({ step }) : DRIVEN;
  }

  leave(): Outcome {
    return DRIVEN;
  }

  resume(): void {
    const { isPlaying, step, speed } = this.controls;
    if (isPlaying) this.schedule(() => this.drive({ step: step + 1 }), STEP_MS / speed);
  }

  drive(changes: Partial<Controls>): Outcome {
    const last = this.recording.steps.length - 1;
    const wanted = { ...this.controls, ...changes };
    const hasMoved = Math.min(wanted.step, last) !== this.controls.step;
    this.controls = {
      ...wanted,
      step: Math.min(wanted.step, last),
      isPlaying: wanted.isPlaying && wanted.step < last,
    };
    this.stop();
    this.resume();
    if (hasMoved) this.context.onChange(this, 'move');
    return ACCEPTED;
  }

  keepFrame(frame: Omit<Frame, 'id'>): void {
    this.frames.push({ ...frame, id: (this.frames.at(-1)?.id ?? 0) + 1 });
    if (this.frames.length > FRAMES_KEPT) this.frames.shift();
  }

  status(lastFrameSeen = 0): ConsoleTableStatus {
    const { gamekey, viewers, steps } = this.recording;
    const frames = this.frames.filter((frame) => frame.id > lastFrameSeen);
    return {
      ...this.controls,
      gameId: this.id,
      gamekey,
      viewers,
      length: steps.length,
      isIntro: this.stateOf(0).state === INTRO,
      frames,
    };
  }

  momentOf(viewer: number): Moment {
    return momentOf(this.recording, this.fileName, {
      step: this.controls.step,
      viewer,
      state: this.stateOf(viewer),
    });
  }

  private stateOf(viewer: number): GameState {
    return at(this.states, viewer)[this.controls.step] ?? { state: INTRO };
  }
}
