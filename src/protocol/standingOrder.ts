import * as v from 'valibot';

/** Added: the standing order that the viewer may leave, or has left. Nobody else is told of it. */
export const standingOrderSchema = v.object({
  /** Names what the order is for, such as one auction. The order lapses with it. */
  orderId: v.string(),
  /** The bounds of `amount`, for an order that takes one. */
  least: v.optional(v.number()),
  most: v.optional(v.number()),
  isPlaced: v.optional(v.boolean()),
  amount: v.optional(v.number()),
});
export type StandingOrder = v.InferOutput<typeof standingOrderSchema>;

/** Places, changes or withdraws the order of `table.order`. */
export const orderRequestSchema = v.object({
  orderId: v.string(),
  amount: v.optional(v.pipe(v.number(), v.integer())),
  withdraw: v.optional(v.boolean()),
});
export type OrderRequest = v.InferOutput<typeof orderRequestSchema>;
