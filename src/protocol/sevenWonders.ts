import * as v from 'valibot';
import { actionEntries, idSchema, kindOf } from './action';
import { stateEntries } from './state';

export const SEVEN_WONDERS_PHASES = [
  'WONDER_FACE_CHOICE',
  'LEADER_CHOICE',
  'PLAY_LEADER',
  'MAIN_TURN',
  'PLAY_FROM_DISCARD',
  'BURY_LEADER',
  'REMOVE_GOLD',
] as const;
export type SevenWondersPhase = (typeof SEVEN_WONDERS_PHASES)[number];

export const FACES = ['A', 'B'] as const;
export type Face = (typeof FACES)[number];

export const FREE_REASONS = ['FREE_CHAINAGE', 'FREE_BUILDING', 'FREE_CITIES'] as const;
export type FreeReason = (typeof FREE_REASONS)[number];

export const ALREADY_BUILT = 'ALREADY_BUILT';

export const REFUSALS = {
  building: 'Vous ne pouvez pas construire ce bâtiment',
  floor: 'Vous ne pouvez pas construire cet étage',
  duplicate: 'Vous possédez déjà ce bâtiment',
  leader: "Vous n'avez pas les moyens de jouer ce leader",
};

const count = v.nullish(v.number());
const text = v.nullish(v.string());
const ids = v.array(v.string());

const buildingSchema = v.object({ idname: idSchema, name: text, description: text });
export type Building = v.InferOutput<typeof buildingSchema>;

const cardSchema = v.object({ building: buildingSchema });
export type WireCard = v.InferOutput<typeof cardSchema>;

const payMoneySchema = v.object({
  nbCoinLeft: count,
  nbCoinRight: count,
  nbCoinBank: count,
  usernameLeft: text,
  usernameRight: text,
  /** Whether no other way to pay costs less, and what the cheapest way costs. */
  cheaper: v.nullish(v.boolean()),
  cheaperCoin: count,
});
export type PayMoney = v.InferOutput<typeof payMoneySchema>;

/** A build is offered once for each way to pay for it. */
export const sevenWondersActionSchema = v.object({
  ...actionEntries,
  card: v.nullish(cardSchema),
  leader: v.nullish(cardSchema),
  reasonNotPossible: text,
  reasonForFree: text,
  payMoney: v.nullish(payMoneySchema),
  // WONDER_FACE_CHOICE
  face: text,
  // REMOVE_GOLD
  gold: count,
  debt: count,
});
export type SevenWondersAction = v.InferOutput<typeof sevenWondersActionSchema>;

const faceSchema = v.object({
  text,
  floors: v.optional(v.array(v.object({ description: text }))),
});
const wonderSchema = v.object({
  name: v.string(),
  idname: idSchema,
  faceA: v.optional(faceSchema),
  faceB: v.optional(faceSchema),
});
export type WireWonder = v.InferOutput<typeof wonderSchema>;

const playerSchema = v.object({
  username: v.string(),
  wonder: v.nullish(wonderSchema),
  wonderFace: text,
  wonderFloorBuilt: count,
  /** The leaders in hand, sent to their owner alone. */
  leaderToChoose: v.nullish(v.array(cardSchema)),
});
export type WirePlayer = v.InferOutput<typeof playerSchema>;

const citySchema = v.object({
  userId: v.string(),
  wonder: v.string(),
  /** Missing until everyone has chosen. */
  face: v.optional(v.picklist(FACES)),
  stages: v.number(),
  coins: v.number(),
  debt: v.number(),
  cards: ids,
  leaders: ids,
  buried: ids,
  /** Conflict tokens: 1, 3 or 5 for a victory, -1 for a defeat. */
  tokens: v.array(v.number()),
});
export type City = v.InferOutput<typeof citySchema>;

const boardSchema = v.object({
  /** 0 until the first recruitment. */
  age: v.number(),
  /** From 1 to 6, and 0 during a recruitment. */
  turn: v.number(),
  /** Clockwise: each city's left neighbour comes after it. */
  cities: v.array(citySchema),
  discardSize: v.number(),
  /** The viewer's own hand, and the card they picked from it while others still choose. */
  hand: ids,
  picked: v.optional(v.string()),
  withoutLeaders: v.optional(v.boolean()),
});
export type SevenWondersBoard = v.InferOutput<typeof boardSchema>;

export const sevenWondersStateSchema = v.object({
  ...stateEntries,
  actions: v.optional(v.record(v.string(), v.array(sevenWondersActionSchema))),
  players: v.optional(v.record(v.string(), playerSchema)),
  board: v.optional(boardSchema),
});
export type SevenWondersState = v.InferOutput<typeof sevenWondersStateSchema>;

/** The building or the leader that an action is about. */
export function subjectOf({ card, leader }: SevenWondersAction): Building | undefined {
  return (card ?? leader)?.building;
}

export type CardUse = 'play' | 'stage' | 'discard';

/** What an action does with its card. Only the main turn's classes have fixed names. */
export function cardUseOf(action: SevenWondersAction): CardUse {
  const kind = kindOf(action);
  if (kind.includes('WonderFloor')) return 'stage';
  return kind.startsWith('ActionDiscard') ? 'discard' : 'play';
}

export function priceOf({ payMoney }: SevenWondersAction): number {
  return (payMoney?.nbCoinLeft ?? 0) + (payMoney?.nbCoinRight ?? 0) + (payMoney?.nbCoinBank ?? 0);
}
