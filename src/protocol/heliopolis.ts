import * as v from 'valibot';
import { actionEntries, type Id, idSchema } from './action';
import { phrasesSchema } from './phrase';
import { stateEntries } from './state';

export const HELIOPOLIS_PHASES = [
  'MAIN_STATE',
  'FAITH_STATE',
  'PRODUCTION_STATE',
  'THEFT_STATE',
  'TELEPORT_STATE',
  'RUBY_STATE',
  'HORSE_BACK_RIDING_STATE',
  'CHOOSE_SACRIFICE_GAINS_STATE',
  'CONSTRUCTION_STATE',
  'MARKET_STATE',
  'BARRACK_STATE',
  'PICK_FROM_RIVER',
  'SACRIFICE_STATE',
  'START_STATE',
] as const;
export type HeliopolisPhase = (typeof HELIOPOLIS_PHASES)[number];

export const CASE_TYPES = [
  'START',
  'PROD',
  'MARKET',
  'CONSTRUCTION',
  'TEMPLE',
  'RUBY',
  'BARRACKS',
  'SACRIFICE',
  'REPLAY',
  'ECLIPSE',
] as const;
export type CaseType = (typeof CASE_TYPES)[number];

export const GODS = ['anubis', 'bastet', 'horus', 'apophis'] as const;
export type God = (typeof GODS)[number];

export const MATERIALS = ['WOOD', 'PAPYRUS', 'FER', 'BRONZE'] as const;
export type Material = (typeof MATERIALS)[number];
export const RESOURCES = ['GOLD', 'WOOD', 'PAPYRUS', 'FER', 'BRONZE'] as const;
export type Resource = (typeof RESOURCES)[number];

/** The field of a player that counts each resource. */
export const RESOURCE_FIELDS = {
  GOLD: 'gold',
  WOOD: 'wood',
  PAPYRUS: 'papyrus',
  FER: 'fer',
  BRONZE: 'bronze',
} as const;

const count = v.optional(v.number());
const text = v.optional(v.string());
const cardSchema = v.union([idSchema, v.object({ id: idSchema })]);
/** A card, as its id or as an object that holds it. */
export type CardReference = v.InferOutput<typeof cardSchema>;

export const heliopolisActionSchema = v.object({
  ...actionEntries,
  name: text,
  image: text,
  applyEffect: v.optional(v.boolean()),
  // Moves, and where a barrack goes.
  nbCases: count,
  caseTypes: v.optional(v.array(v.string())),
  barracksUserId: v.nullish(idSchema),
  caseNumber: count,
  caseType: text,
  // What is produced (`nbResource`), or paid or stolen (`nbResources`).
  resourceType: text,
  nbResource: count,
  nbResources: count,
  nbFaith: count,
  goldCost: count,
  nbPoints: count,
  points: count,
  card: v.optional(v.object({ id: idSchema })),
  cardId: v.optional(idSchema),
  /** What the buyer may spend in the river. */
  money: count,
  // An action with inputs carries `idPlayer` and one of the three others.
  idPlayer: v.optional(idSchema),
  cardIds: v.optional(v.array(idSchema)),
  cardsIndex: v.optional(v.array(v.number())),
  resourcesToSell: v.optional(v.record(v.string(), v.number())),
  /** Added: how many river cards may be bought. Missing means any number. */
  maxCards: count,
  /** Added: the river positions selected so far. Sent with the papyrus, it comes back on the purchase. */
  basket: v.optional(v.array(v.number())),
  /** Added: who would be robbed. */
  victimId: text,
  /** Added: whose favour this is. */
  god: v.optional(v.picklist(GODS)),
});
export type HeliopolisAction = v.InferOutput<typeof heliopolisActionSchema>;

const playerSchema = v.object({
  username: text,
  /** Empty for every player but the viewer. */
  hand: v.optional(v.array(cardSchema)),
  badgesInHand: v.optional(v.record(v.string(), v.number())),
  buildings: v.optional(v.array(cardSchema)),
  gold: count,
  wood: count,
  papyrus: count,
  fer: count,
  bronze: count,
});
export type HeliopolisPlayer = v.InferOutput<typeof playerSchema>;

const pawnSchema = v.object({
  userId: v.string(),
  caseNumber: v.number(),
  faith: v.number(),
  rubies: v.number(),
  /** The cases that hold this player's barracks. */
  barracks: v.array(v.number()),
  handSize: v.number(),
  /** What the player would score if the game ended now. */
  score: v.number(),
});
export type Pawn = v.InferOutput<typeof pawnSchema>;

const boardSchema = v.object({
  round: v.number(),
  eclipse: v.number(),
  eclipseSize: v.number(),
  withoutTheft: v.optional(v.boolean()),
  deckSize: v.number(),
  /** In turn order. */
  pawns: v.array(pawnSchema),
  /** The viewer's action cards that would lead nowhere if played now, and why. */
  idleCards: v.optional(v.record(v.string(), v.string())),
  idlePhrases: phrasesSchema,
});
export type HeliopolisBoard = v.InferOutput<typeof boardSchema>;

export const heliopolisStateSchema = v.object({
  ...stateEntries,
  actions: v.optional(v.record(v.string(), v.array(heliopolisActionSchema))),
  players: v.optional(v.record(v.string(), playerSchema)),
  /** A card's price is its index. */
  river: v.optional(v.array(cardSchema)),
  board: v.optional(boardSchema),
});
export type HeliopolisState = v.InferOutput<typeof heliopolisStateSchema>;

export function idsOf(cards: readonly CardReference[] = []): Id[] {
  return cards.map((card) => (typeof card === 'object' ? card.id : card));
}

/** The one card that an action is about. */
export function cardOf(action: HeliopolisAction): Id | undefined {
  return action.card?.id ?? action.cardId;
}

export function stockOf(player: HeliopolisPlayer | undefined, resource: Resource): number {
  return player?.[RESOURCE_FIELDS[resource]] ?? 0;
}

/** Leaves out the fields that the simulator adds to the actions of Heliopolis. */
export function withBaseActions(state: HeliopolisState): HeliopolisState {
  const actions = Object.entries(state.actions ?? {}).map(([userId, offers]) => [
    userId,
    offers.map(({ maxCards, basket, victimId, god, ...action }) => action),
  ]);
  return { ...state, actions: Object.fromEntries(actions) as HeliopolisState['actions'] };
}
