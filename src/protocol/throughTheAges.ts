import * as v from 'valibot';
import { actionEntries } from './action';
import { stateEntries } from './state';

/** The protocol names no phase for this game: this is the one that the preview uses. */
export const THROUGH_THE_AGES_PHASES = ['MAIN'] as const;

export const agesActionSchema = v.object({
  ...actionEntries,
  /** Without it, an action is shown by its class. */
  name: v.optional(v.string()),
  /** What it costs and brings. */
  description: v.optional(v.string()),
});
export type AgesAction = v.InferOutput<typeof agesActionSchema>;

export const agesStateSchema = v.object({
  ...stateEntries,
  actions: v.optional(v.record(v.string(), v.array(agesActionSchema))),
});
export type AgesState = v.InferOutput<typeof agesStateSchema>;
