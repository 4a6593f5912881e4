import { type Id, kindOf } from '../../protocol/action';
import type { Means, TerraformingAction, TerraformingPhase } from '../../protocol/terraforming';
import { moveReader, type Offered, type OfKind } from '../moves';
import { GREENERY_PLANTS, PRELUDES_KEPT, STANDARD_PROJECTS, TEMPERATURE_HEAT } from './figures';
import { cellIdOf } from './maps';
import { type Parameter, PARAMETERS } from './vocabulary';

/** How little a server of the base protocol may say: its ids are its own, and it may omit much. */
export interface Fields {
  card: Id;
  /** A card that the decision already points at. */
  impliedCard: Id | undefined;
  figure: number | undefined;
  branch: Id | undefined;
  project: string;
  milestone: string;
  award: string;
  tile: string | undefined;
  resource: string | undefined;
  cardResource: string | undefined;
  victim: { userId?: Id; username?: string };
}

/** Turns each field as it was sent into the type that a reader promises. */
export type Dialect<F extends Fields> = { [Name in keyof Fields]: (sent: Fields[Name]) => F[Name] };

export interface Loss<Resource = string | undefined> {
  count: number;
  resource: Resource;
  isProduction: boolean;
}

export type Move<F extends Fields> =
  // The choices that everyone makes at once.
  | { kind: 'pickCorporation'; card: F['card'] }
  | { kind: 'keepPreludes'; cards: F['card'][]; count: number }
  | { kind: 'draft'; card: F['card'] }
  | { kind: 'buyCards'; cards: F['card'][]; most: F['figure']; costEach: F['figure'] }
  // The turn menu.
  | { kind: 'play'; card: F['card']; cost: F['figure'] }
  | { kind: 'activate'; card: F['card'] }
  | { kind: 'heat'; cost: F['figure'] }
  | { kind: 'plant'; cost: F['figure'] }
  | { kind: 'project'; project: F['project']; cost: F['figure'] }
  | { kind: 'milestone'; milestone: F['milestone']; cost: F['figure'] }
  | { kind: 'award'; award: F['award']; cost: F['figure'] }
  | { kind: 'sell'; cards: F['card'][] }
  | { kind: 'pass' }
  // What an order or a card's effect goes on to ask.
  | { kind: 'pay'; payment: Record<Means, number> }
  | { kind: 'cancelPayment' }
  | { kind: 'placeTile'; cell: string; tile: F['tile'] }
  | { kind: 'claimLand'; cell: string }
  | { kind: 'pickPrelude'; card: F['card'] }
  | { kind: 'keepSeen'; cards: F['card'][] }
  | { kind: 'buySeen'; card: F['impliedCard']; cost: F['figure'] }
  | { kind: 'discardSeen'; card: F['impliedCard'] }
  | { kind: 'discard'; card: F['card'] }
  | { kind: 'discardNothing' }
  | { kind: 'copyProduction'; card: F['card'] }
  | { kind: 'add'; card: F['impliedCard']; count: number; resource: F['cardResource'] }
  | { kind: 'exchange'; count: number }
  | { kind: 'payFloater'; card: F['card']; loss: Loss<F['cardResource']> }
  | { kind: 'branch'; branch: F['branch']; card?: Id }
  | { kind: 'freeAward'; award: F['award'] }
  | { kind: 'repeat'; card: F['impliedCard'] }
  | { kind: 'govern'; parameter: Parameter }
  // Attacks. `take` starts from a card; the others, from a player.
  | { kind: 'take'; victim: F['victim']; card: F['card']; loss: Loss<F['cardResource']> }
  | { kind: 'reduce'; victim: F['victim']; loss: Loss<F['resource']> }
  | { kind: 'reduceCard'; victim: F['victim']; card: F['card']; loss: Loss<F['cardResource']> }
  | { kind: 'spare' };

/** `other` is a move that only its own server understands. It can still be sent. */
type AnyMove = Move<Fields> | { kind: 'other' };
type Kind = AnyMove['kind'];

/** A move of any server. */
export type TerraformingMove<K extends Kind = Kind> = OfKind<AnyMove, K>;
export type TerraformingOffer<K extends Kind = Kind> = Offered<
  TerraformingMove<K>,
  TerraformingAction
>;

/** The field that counts what is given, in each phase of exchange. */
export const EXCHANGE_FIELDS = {
  INFRASTRUCTURE_ELECTRIQUE: 'nbEnergy',
  ISOLATION: 'nbHeatProduction',
  BACTERIES_SULFO_OXYDANTES: 'microbes',
  NAVETTE_TITAN: 'flotteur',
} as const;

/** Undefined for an action that lacks what its phase is about. */
type Reader = <F extends Fields>(action: TerraformingAction, as: Dialect<F>) => Move<F> | undefined;

function subjectOf(action: TerraformingAction): Id | undefined {
  return action.cardId ?? action.draftedCardId ?? action.preludeId ?? action.corpoName;
}

function victimOf({ victimId, victimName }: TerraformingAction): Fields['victim'] {
  return { userId: victimId, username: victimName };
}

function lossOf<R>(action: TerraformingAction, as: (sent: string | undefined) => R): Loss<R> {
  const { nbResources = 1, resources, cardResources, isProd = false } = action;
  return { count: nbResources, resource: as(resources ?? cardResources), isProduction: isProd };
}

function cellIn({ rowNumber, columnNumber }: TerraformingAction): string | undefined {
  if (rowNumber === undefined || columnNumber === undefined) return undefined;
  return cellIdOf({ rowNumber, columnNumber });
}

const picking =
  (kind: 'pickCorporation' | 'draft' | 'pickPrelude' | 'copyProduction' | 'discard'): Reader =>
  (action, as) => {
    const card = subjectOf(action);
    return card === undefined ? undefined : { kind, card: as.card(card) };
  };

const readTurn: Reader = (action, as) => {
  const { cost, actionNames, objectives, recompenses, soldCardIds = [] } = action;
  const card = subjectOf(action);
  switch (kindOf(action)) {
    case 'ActionCard':
      if (card === undefined) return undefined;
      return { kind: 'play', card: as.card(card), cost: as.figure(cost) };
    case 'ActionActivateCard':
      return card === undefined ? undefined : { kind: 'activate', card: as.card(card) };
    case 'ActionChauffer':
      return { kind: 'heat', cost: as.figure(cost) };
    case 'ActionPlanter':
      return { kind: 'plant', cost: as.figure(cost) };
    case 'ActionStandardProject':
      if (actionNames === undefined) return undefined;
      return { kind: 'project', project: as.project(actionNames), cost: as.figure(cost) };
    case 'ActionObjectif':
      if (objectives === undefined) return undefined;
      return { kind: 'milestone', milestone: as.milestone(objectives), cost: as.figure(cost) };
    case 'ActionRecompense':
      if (recompenses === undefined) return undefined;
      return { kind: 'award', award: as.award(recompenses), cost: as.figure(cost) };
    case 'ActionVenteDeBrevet':
      return { kind: 'sell', cards: soldCardIds.map(as.card) };
    case 'ActionPass':
      return { kind: 'pass' };
    default:
      return undefined;
  }
};

const readPayment: Reader = (action) => {
  if (action.cancel) return { kind: 'cancelPayment' };
  const { megaCredit = 0, steel = 0, titanium = 0, heat = 0, microbes = 0, flotteur = 0 } = action;
  return { kind: 'pay', payment: { megaCredit, steel, titanium, heat, microbes, flotteur } };
};

const readAddition: Reader = (action, as) => ({
  kind: 'add',
  card: as.impliedCard(subjectOf(action)),
  count: action.nbResources ?? 1,
  resource: as.cardResource(action.cardResources),
});

const exchanging =
  (phase: keyof typeof EXCHANGE_FIELDS): Reader =>
  (action, as) => {
    const count = action[EXCHANGE_FIELDS[phase]];
    return count === undefined ? readAddition(action, as) : { kind: 'exchange', count };
  };

const readTaking: Reader = (action, as) => {
  const card = subjectOf(action);
  if (card === undefined) return undefined;
  const victim = as.victim(victimOf(action));
  return { kind: 'take', victim, card: as.card(card), loss: lossOf(action, as.cardResource) };
};

const readReduction: Reader = (action, as) => {
  const { victimName, victimId, cardId } = action;
  if ((victimName ?? victimId ?? '') === '') return { kind: 'spare' };
  const victim = as.victim(victimOf(action));
  return cardId === undefined
    ? { kind: 'reduce', victim, loss: lossOf(action, as.resource) }
    : { kind: 'reduceCard', victim, card: as.card(cardId), loss: lossOf(action, as.cardResource) };
};

const READERS: Record<TerraformingPhase, Reader> = {
  CORPO_CHOICE: picking('pickCorporation'),
  PRELUDE: ({ preludes = [], nbPrelude = PRELUDES_KEPT }, as) => ({
    kind: 'keepPreludes',
    cards: preludes.map(as.card),
    count: nbPrelude,
  }),
  DRAFT: picking('draft'),
  END_DRAFT: ({ keptCardIds = [], maxCards, cost }, as) => ({
    kind: 'buyCards',
    cards: keptCardIds.map(as.card),
    most: as.figure(maxCards),
    costEach: as.figure(cost),
  }),
  MAIN: readTurn,
  COST_REDUCTION: readPayment,
  ACTION_PLACE_TILE(action, as) {
    const cell = cellIn(action);
    return cell ? { kind: 'placeTile', cell, tile: as.tile(action.tileType) } : undefined;
  },
  REVENDICATION_TERRAIN(action) {
    const cell = cellIn(action);
    return cell ? { kind: 'claimLand', cell } : undefined;
  },
  VALLEY_TRUST: picking('pickPrelude'),
  SELECT_FROM_DECK: ({ cardKept = [] }, as) => ({ kind: 'keepSeen', cards: cardKept.map(as.card) }),
  CONSULT_DECK(action, as) {
    const card = as.impliedCard(subjectOf(action));
    if (kindOf(action) === 'ActionDiscard') return { kind: 'discardSeen', card };
    return { kind: 'buySeen', card, cost: as.figure(action.cost) };
  },
  DISCARD: (action, as) => picking('discard')(action, as) ?? { kind: 'discardNothing' },
  MAIN_DOEUVRE_ROBOTIQUE: picking('copyProduction'),
  PDG: readAddition,
  AZOTE_TITAN: readAddition,
  ADD_RESOURCE_TO_ANOTHER_CARD: readAddition,
  INFRASTRUCTURE_ELECTRIQUE: exchanging('INFRASTRUCTURE_ELECTRIQUE'),
  ISOLATION: exchanging('ISOLATION'),
  BACTERIES_SULFO_OXYDANTES: exchanging('BACTERIES_SULFO_OXYDANTES'),
  NAVETTE_TITAN: exchanging('NAVETTE_TITAN'),
  REMOVE_FLOTTEUR(action, as) {
    const card = subjectOf(action);
    if (card === undefined) return undefined;
    return { kind: 'payFloater', card: as.card(card), loss: lossOf(action, as.cardResource) };
  },
  CHOICE: ({ recompenses, value, cardId }, as) =>
    recompenses
      ? { kind: 'freeAward', award: as.award(recompenses) }
      : { kind: 'branch', branch: as.branch(value), card: cardId },
  CHOICE_VIRON: ({ cardId }, as) => ({ kind: 'repeat', card: as.impliedCard(cardId) }),
  PREDATOR: readTaking,
  FOURMIS: readTaking,
  REDUCE_ANY: readReduction,
  WORLD_GOVERNMENT(action) {
    const parameter = PARAMETERS.find((name) => name === action.parameter);
    return parameter && { kind: 'govern', parameter };
  },
};

const isPhase = (phase: string): phase is TerraformingPhase => Object.hasOwn(READERS, phase);

export function readIn<F extends Fields>(
  dialect: Dialect<F>,
  phase: string,
  action: TerraformingAction,
): Move<F> | undefined {
  return isPhase(phase) ? READERS[phase](action, dialect) : undefined;
}

const asSent = <T>(sent: T): T => sent;
const ANY_SERVER: Dialect<Fields> = {
  card: asSent,
  impliedCard: asSent,
  figure: asSent,
  branch: asSent,
  project: asSent,
  milestone: asSent,
  award: asSent,
  tile: asSent,
  resource: asSent,
  cardResource: asSent,
  victim: asSent,
};

/** For the screens, which leave no action out. */
export const { readMove, readOffers } = moveReader<TerraformingMove, TerraformingAction>(
  (phase, action) => readIn(ANY_SERVER, phase, action) ?? { kind: 'other' },
);

/** The one card that a move is about. */
export function cardIn(move: TerraformingMove): Id | undefined {
  return 'card' in move ? move.card : undefined;
}

const CHEAPEST_PROJECT = Math.min(...STANDARD_PROJECTS.map(({ cost }) => cost));
const USUAL_COSTS = { heat: TEMPERATURE_HEAT, plant: GREENERY_PLANTS, project: CHEAPEST_PROJECT };

/** What the turn menu announces, even when a server names no cost. */
export function likelyCostOf(move: TerraformingMove<keyof typeof USUAL_COSTS>): number {
  return move.cost ?? USUAL_COSTS[move.kind];
}

/** What a server itself calls an action. */
export function labelOf(action: TerraformingAction): string {
  return action.description ?? action.cardName ?? action.actionNames ?? kindOf(action);
}

/** Beside a card seen, another server may offer more than a plain purchase, under its own label. */
export function isPlainPurchase(action: TerraformingAction): boolean {
  return kindOf(action) === 'ActionBuyCard';
}
