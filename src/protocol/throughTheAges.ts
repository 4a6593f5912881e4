import * as v from 'valibot';
import { actionEntries } from './action';
import { phrasesSchema } from './phrase';
import { stateEntries } from './state';
import { FIGURES, GOODS } from './throughTheAgesFigures';

/** The base protocol names no phase: `MAIN` is a plain list of actions, and the others are added. */
export const THROUGH_THE_AGES_PHASES = [
  'MAIN',
  'POLITICS',
  'ACTIONS',
  'DISCARD',
  'DEFENCE',
  'PACT',
  'BID',
  'COLONISE',
  'CHOICE',
] as const;
export type AgesPhase = (typeof THROUGH_THE_AGES_PHASES)[number];

export * from './throughTheAgesFigures';

const card = v.string();
const cards = v.array(card);
const user = v.string();
const count = v.number();
const countsByCard = v.record(card, count);
const goodsSchema = v.record(v.picklist(GOODS), count);

/** The action card, leader or event through which a move is made. */
const via = v.optional(card);
/** Bonus cards, and how many other cards count for 1 each: those are chosen next. */
const reinforcements = { cards, discards: count };

// Every page imports this module, and few need its schemas.
/* @__NO_SIDE_EFFECTS__ */
const move = <const Kind extends string, Entries extends v.ObjectEntries>(
  kind: Kind,
  entries: Entries,
): v.ObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Entries, undefined> =>
  v.object({ kind: v.literal(kind), ...entries });

export const agesMoveSchema = v.variant('kind', [
  /** `slot` counts from 0. */
  move('take', { card, slot: count }),
  move('grow', { via }),
  move('build', { card, via }),
  /** Increases the population, and builds a unit with it. */
  move('enlist', { card, via }),
  move('upgrade', { card, from: card, via }),
  move('destroy', { card }),
  move('develop', { card, via }),
  move('revolt', { card, via }),
  /** With `wonder`, the old leader goes under it, and no action comes back. */
  move('lead', { card, wonder: v.optional(card) }),
  move('stage', { card, count, via }),
  /** An action card that names no other action. `option` picks among its gains. */
  move('playCard', { card, option: v.optional(count) }),
  /** The power of a leader, a wonder or a pact. */
  move('use', { card }),
  move('playTactic', { card }),
  move('copyTactic', { card }),
  move('endTurn', {}),

  move('prepare', { card }),
  /** An aggression or a war, with the two strengths as they would be. */
  move('attack', { card, target: user, strength: count, against: count }),
  /** `side` is the offerer's. */
  move('offerPact', { card, target: user, side: v.picklist(['A', 'B']) }),
  move('cancelPact', { card }),
  move('resign', {}),

  /** Declines whatever is asked. */
  move('pass', {}),
  move('accept', {}),
  move('defend', reinforcements),
  /** With the cheapest force that would meet it. */
  move('bid', { amount: count, units: cards, ...reinforcements }),
  move('colonise', { force: count, units: cards, ...reinforcements }),
  /** The cards are the action's `cardIds`. */
  move('discard', { count }),
  /** One answer to a card's question, which the action's `name` words. */
  move('choose', { cards, goods: v.optional(goodsSchema), option: v.optional(count) }),
]);
export type AgesMove = v.InferOutput<typeof agesMoveSchema>;

export const agesActionSchema = v.object({
  ...actionEntries,
  /** Without it, an action is shown by its class. */
  name: v.optional(v.string()),
  /** What it costs and brings. */
  description: v.optional(v.string()),
  /** Added: what the action does. */
  move: v.optional(agesMoveSchema),
  /** Added: what it takes, after every discount. */
  price: v.optional(goodsSchema),
  /**
   * Added, for `endTurn`: the military cards that it draws and discards, and the culture that a
   * famine takes. A move that brings or worsens a famine has the last.
   */
  forecast: v.optional(
    v.object({ draws: v.optional(count), discards: v.optional(count), famineCost: count }),
  ),
  /** Added: the one input, for a discard. */
  cardIds: v.optional(cards),
});
export type AgesAction = v.InferOutput<typeof agesActionSchema>;

const civilisationSchema = v.object({
  userId: user,
  figures: v.object(v.entriesFromList(FIGURES, count)),
  government: card,
  leader: v.optional(card),
  /** Every technology that takes workers, with how many it has. */
  workers: countsByCard,
  /** The blue tokens on farms, mines and labs. */
  stock: countsByCard,
  specials: cards,
  /** The completed ones. `hasFace`: a leader lies under it. */
  wonders: v.array(
    v.object({ card, isRuin: v.optional(v.boolean()), hasFace: v.optional(v.boolean()) }),
  ),
  /** The unfinished wonder, and its stages built. */
  site: v.optional(v.object({ card, built: count })),
  colonies: cards,
  tactic: v.optional(card),
  armies: v.object({ modern: count, outdated: count, bonus: count }),
  civilHand: cards,
  /** The level of each military card in hand. */
  militaryLevels: v.array(count),
  hasResigned: v.optional(v.boolean()),
});
export type Civilisation = v.InferOutput<typeof civilisationSchema>;

const pactSchema = v.object({ card, a: user, b: user });
const conflictEntries = { card, by: user, on: user, strength: count, against: count };

const boardSchema = v.object({
  round: count,
  /** 0 is age A. The age after `lastAge` has no cards, and ends the game. */
  age: count,
  lastAge: count,
  lastRound: v.optional(count),
  isPeaceful: v.optional(v.boolean()),
  /** Whose turn it is. Another player may be awaited. */
  activeId: user,
  /** In turn order. */
  civilisations: v.array(civilisationSchema),
  /** Thirteen slots. */
  row: v.array(v.nullable(card)),
  /** How many slots the next turn clears. */
  sweep: count,
  civilDeckSize: count,
  commonTactics: cards,
  /** The levels of the cards in each deck, and the last one revealed. */
  events: v.object({ current: v.array(count), future: v.array(count), last: v.optional(card) }),
  pacts: v.array(pactSchema),
  /** With the strengths of this moment. */
  wars: v.array(v.object(conflictEntries)),
  /** What the awaited player is asked, and by which card. */
  question: v.optional(
    v.object({ userId: user, card: v.optional(card), label: v.string(), phrases: phrasesSchema }),
  ),
  aggression: v.optional(v.object(conflictEntries)),
  offeredPact: v.optional(v.object({ ...pactSchema.entries, by: user })),
  /** `bidders` have not passed. */
  auction: v.optional(
    v.object({ card, bid: count, leaderId: v.optional(user), bidders: v.array(user) }),
  ),
  /** The viewer's: the military hand, the events prepared and not yet revealed, and one foreseen. */
  secrets: v.optional(v.object({ hand: cards, prepared: cards, nextEvent: v.optional(card) })),
});
export type AgesBoard = v.InferOutput<typeof boardSchema>;

export const agesStateSchema = v.object({
  ...stateEntries,
  actions: v.optional(v.record(v.string(), v.array(agesActionSchema))),
  board: v.optional(boardSchema),
});
export type AgesState = v.InferOutput<typeof agesStateSchema>;
