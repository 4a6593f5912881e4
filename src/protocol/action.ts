import * as v from 'valibot';
import { phrasesSchema } from './phrase';

/** Ids are opaque: a server may use strings or numbers. */
export const idSchema = v.union([v.string(), v.number()]);
export type Id = v.InferOutput<typeof idSchema>;

/** The fields that the actions of every game may carry. */
export const actionEntries = {
  class: v.optional(v.string()),
  userId: v.optional(idSchema),
  /** Missing means allowed. */
  ok: v.optional(v.boolean()),
  /** Added: names the offer, so that a spent or withdrawn one can be refused. */
  offerId: v.optional(v.string()),
  /** Added: why the action is not `ok`, in French. */
  reason: v.optional(v.string()),
  phrases: phrasesSchema,
  /** Added: what the move would add to each of the player's figures, by the figure's name. */
  changes: v.optional(v.record(v.string(), v.number())),
  /** Added: what else would follow from the move, by names that its game gives. */
  forecast: v.optional(v.record(v.string(), v.number())),
};

export const actionSchema = v.object(actionEntries);
export type Action = v.InferOutput<typeof actionSchema>;

/** The last segment of an action's class. Package prefixes differ between servers. */
export function kindOf(action: Pick<Action, 'class'>): string {
  const name = action.class ?? '';
  return name.slice(name.lastIndexOf('.') + 1);
}

export function isAllowed(action: Action): boolean {
  return action.ok !== false;
}

export function ofKind<A extends Action>(actions: readonly A[], kind: string): A[] {
  return actions.filter((action) => kindOf(action) === kind);
}
