import * as v from 'valibot';
import { actionEntries, idSchema } from './action';
import { phrasesSchema } from './phrase';
import { stateEntries } from './state';

export const TERRAFORMING_PHASES = [
  'DRAFT',
  'END_DRAFT',
  'PRELUDE',
  'CORPO_CHOICE',
  'MAIN',
  'ACTION_PLACE_TILE',
  'COST_REDUCTION',
  'VALLEY_TRUST',
  'PREDATOR',
  'FOURMIS',
  'PDG',
  'REMOVE_FLOTTEUR',
  'AZOTE_TITAN',
  'ADD_RESOURCE_TO_ANOTHER_CARD',
  'CONSULT_DECK',
  'INFRASTRUCTURE_ELECTRIQUE',
  'NAVETTE_TITAN',
  'BACTERIES_SULFO_OXYDANTES',
  'ISOLATION',
  'MAIN_DOEUVRE_ROBOTIQUE',
  'SELECT_FROM_DECK',
  'REVENDICATION_TERRAIN',
  'REDUCE_ANY',
  'CHOICE',
  'CHOICE_VIRON',
  'DISCARD',
  // Added: only at a table with that option.
  'WORLD_GOVERNMENT',
] as const;
export type TerraformingPhase = (typeof TERRAFORMING_PHASES)[number];

const MAPS = ['tharsis', 'hellas', 'elysium'] as const;
export type MapName = (typeof MAPS)[number];

const count = v.optional(v.number());
const text = v.optional(v.string());
const id = v.optional(idSchema);
const ids = v.optional(v.array(idSchema));
const byKey = <S extends v.GenericSchema>(
  schema: S,
): v.RecordSchema<v.StringSchema<undefined>, S, undefined> => v.record(v.string(), schema);

const paymentEntries = {
  megaCredit: count,
  steel: count,
  titanium: count,
  heat: count,
  microbes: count,
  flotteur: count,
};
/** What a price may be paid with. */
export type Means = keyof typeof paymentEntries;
export type Payment = Partial<Record<Means, number>>;

export const terraformingActionSchema = v.object({
  ...actionEntries,
  cardId: id,
  cardName: text,
  corpoName: text,
  description: text,
  cost: count,
  // CHOICE: the number of the branch.
  value: id,
  // DRAFT: one action per card.
  draftedCardId: id,
  // END_DRAFT: the player fills in `keptCardIds`. `cost` is the price of one card.
  keptCardIds: ids,
  maxCards: count,
  // PRELUDE: offered with the preludes dealt, and sent with those kept.
  preludes: ids,
  nbPrelude: count,
  // VALLEY_TRUST
  preludeId: id,
  // MAIN. `actionNames` names a standard project.
  actionNames: text,
  soldCardIds: ids,
  objectives: text,
  recompenses: text,
  // ACTION_PLACE_TILE and REVENDICATION_TERRAIN: one action per cell.
  rowNumber: id,
  columnNumber: id,
  tileType: text,
  // COST_REDUCTION: one action per mix. `microbes` and `flotteur` also count an exchange.
  ...paymentEntries,
  cancel: v.optional(v.boolean()),
  // Resources added, taken or exchanged. In REDUCE_ANY, no victim means to spare everyone.
  nbResources: count,
  resources: text,
  cardResources: text,
  isProd: v.optional(v.boolean()),
  victimId: id,
  victimName: text,
  nbEnergy: count,
  nbHeatProduction: count,
  // SELECT_FROM_DECK: one action per set of cards.
  cardKept: ids,
  // WORLD_GOVERNMENT: one action per parameter.
  parameter: text,
});
export type TerraformingAction = v.InferOutput<typeof terraformingActionSchema>;

const cardSchema = v.object({
  value: idSchema,
  /** Added: the resources on a card in play. */
  resources: count,
  /** Added: its action was used this generation. */
  used: v.optional(v.boolean()),
  /** Added, in the viewer's hand outside their turn: its price now, and what would stop it. */
  cost: count,
  reason: text,
  phrases: phrasesSchema,
});
export type ListedCard = v.InferOutput<typeof cardSchema>;
const cardsSchema = v.array(v.union([cardSchema, idSchema]));
export type CardList = v.InferOutput<typeof cardsSchema>;

const goodsSchema = v.object({
  money: v.number(),
  steel: v.number(),
  titanium: v.number(),
  plant: v.number(),
  energy: v.number(),
  heat: v.number(),
});
export type Goods = v.InferOutput<typeof goodsSchema>;

const boardPlayerSchema = v.object({
  userId: v.string(),
  /** Secret until everyone has chosen. */
  corporation: text,
  rating: v.number(),
  stock: goodsSchema,
  production: goodsSchema,
  tags: byKey(v.number()),
  handSize: v.number(),
  passed: v.boolean(),
});
export type TerraformingPlayer = v.InferOutput<typeof boardPlayerSchema>;

const tileSchema = v.object({ type: v.string(), owner: text });
export type BoardTile = v.InferOutput<typeof tileSchema>;

/** The most cards that may be bought at the opening without losing a prelude. */
const preludeLimitSchema = v.object({
  preludeId: v.string(),
  /** For a prelude that must be paid for. */
  maxCards: count,
  /** For a prelude that plays a card, by each card that it could play. */
  maxCardsWith: v.optional(byKey(v.number())),
});
export type PreludeLimit = v.InferOutput<typeof preludeLimitSchema>;

const boardSchema = v.object({
  /** Tharsis when left out. */
  map: v.optional(v.picklist(MAPS)),
  /** The table plays without Venus, whose parameter stays at 0. */
  withoutVenus: v.optional(v.boolean()),
  /** Only in the solo game, which ends with that generation. */
  lastGeneration: count,
  generation: v.number(),
  stage: v.picklist([
    'opening',
    'preludes',
    'draft',
    'purchases',
    'actions',
    'government',
    'greeneries',
    'over',
  ]),
  parameters: v.object({
    temperature: v.number(),
    oxygen: v.number(),
    oceans: v.number(),
    venus: v.number(),
  }),
  /** By cell, such as `D5`. A city or a greenery with no owner is neutral. */
  tiles: byKey(tileSchema),
  /** Who has reserved each claimed cell. */
  claims: byKey(v.string()),
  lastCell: text,
  /** The owner of each city away from Mars, by card. */
  colonies: byKey(v.string()),
  /** In this generation's order. */
  players: v.array(boardPlayerSchema),
  /** How many actions the current turn has had. */
  actionsTaken: v.number(),
  /** Who claimed each milestone, and who funded each award. */
  milestones: byKey(v.string()),
  awards: byKey(v.string()),
  /** What the viewer's own decision is about. */
  prompt: v.optional(
    v.object({
      cardId: text,
      /** What is being paid for, when it is not a card to play. */
      label: text,
      phrases: phrasesSchema,
      cost: count,
      /** What one unit of each accepted means is worth, and how many the viewer has. */
      rates: v.optional(v.object(paymentEntries)),
      funds: v.optional(v.object(paymentEntries)),
      /** By card: what to know before picking it, in French. */
      warnings: v.optional(byKey(v.string())),
      /** By card: the phrase behind its warning. */
      warningPhrases: phrasesSchema,
      preludeLimits: v.optional(v.array(preludeLimitSchema)),
    }),
  ),
});
export type TerraformingBoard = v.InferOutput<typeof boardSchema>;

const statusesSchema = v.optional(byKey(v.union([v.string(), v.boolean()])));

export const terraformingStateSchema = v.object({
  ...stateEntries,
  actions: v.optional(byKey(v.array(terraformingActionSchema))),
  players: v.optional(v.array(v.object({ userId: idSchema, username: v.string() }))),
  hands: v.optional(byKey(cardsSchema)),
  drafted: v.optional(byKey(cardsSchema)),
  played: v.optional(byKey(cardsSchema)),
  preludes: v.optional(byKey(cardsSchema)),
  availableCorpos: v.optional(v.union([cardsSchema, byKey(cardsSchema)])),
  objectivesStatus: statusesSchema,
  recompensesStatus: statusesSchema,
  objectivesPlayerNumbers: v.optional(byKey(byKey(v.number()))),
  recompensesPlayerNumbers: v.optional(byKey(byKey(v.number()))),
  board: v.optional(boardSchema),
});
export type TerraformingState = v.InferOutput<typeof terraformingStateSchema>;
