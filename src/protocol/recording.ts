import * as v from 'valibot';
import { actionEntries } from './action';
import { tableOptionsSchema } from './options';
import { applyPatch, diff, type Patch } from './patch';
import { type GameState, stateSchema } from './state';

export const RECORDING_VERSION = 1;
export const MOMENT_VERSION = 1;
/** The `source.recording` of a moment that was downloaded from a playground. */
export const PLAYGROUND = 'playground';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const viewerSchema = v.object({ userId: v.string(), username: v.string() });
export type Viewer = v.InferOutput<typeof viewerSchema>;

const stepSchema = v.object({
  /** The action that caused this step, when a recorded viewer sent it. */
  sent: v.optional(v.object({ viewer: index, action: v.looseObject(actionEntries) })),
  /** For each viewer, the patch to the state they last received; null when nothing changed. */
  received: v.array(v.nullable(v.custom<Patch>((patch) => typeof patch === 'object'))),
});
export type Step = v.InferOutput<typeof stepSchema>;

export const recordingSchema = v.object({
  format: v.literal('tablee-recording'),
  version: v.literal(RECORDING_VERSION),
  gamekey: v.string(),
  source: v.variant('kind', [
    v.object({ kind: v.literal('bots'), seed: v.string(), seats: index }),
    v.object({ kind: v.picklist(['written', 'server', 'table', 'moment']) }),
  ]),
  viewers: v.pipe(v.array(viewerSchema), v.minLength(1)),
  steps: v.pipe(v.array(stepSchema), v.minLength(1)),
});
export type Recording = v.InferOutput<typeof recordingSchema>;

export const momentSchema = v.object({
  format: v.literal('tablee-moment'),
  version: v.literal(MOMENT_VERSION),
  gamekey: v.string(),
  /** The recording and step it was cut from; `written` when no real game produced it. */
  source: v.object({
    recording: v.string(),
    step: index,
    written: v.optional(v.boolean()),
    /** How a playground's game began. No recording is kept of it. */
    setup: v.optional(v.object({ seed: v.string(), seats: index, options: tableOptionsSchema })),
  }),
  viewer: viewerSchema,
  state: v.custom<GameState>((state) => v.is(stateSchema, state), 'not a game state'),
});
export type Moment = v.InferOutput<typeof momentSchema>;

/** What one viewer holds after each step; undefined until their first state. */
export function statesOf(recording: Recording, viewer: number): (GameState | undefined)[] {
  let state: unknown;
  return recording.steps.map(({ received }) => {
    const patch = received[viewer];
    if (patch) state = applyPatch(state, patch);
    return state as GameState | undefined;
  });
}

/** Turns the states that viewers hold, step after step, into a recording's patches. */
export function createRecorder(header: Pick<Recording, 'gamekey' | 'source' | 'viewers'>): {
  recording: Recording;
  add: (states: GameState[], sent?: Step['sent']) => void;
} {
  const steps: Step[] = [];
  let held: GameState[] = [];
  return {
    recording: { format: 'tablee-recording', version: RECORDING_VERSION, ...header, steps },
    add(states, sent) {
      steps.push({ sent, received: states.map((state, at) => diff(held[at], state) ?? null) });
      held = states;
    },
  };
}
