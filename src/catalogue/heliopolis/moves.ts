import { type Id, kindOf } from '../../protocol/action';
import { cardOf, type God, type HeliopolisAction } from '../../protocol/heliopolis';
import { moveReader, type Offered } from '../moves';
import { type Good, type Goods, isGood } from './goods';

export interface Amount {
  good: Good;
  count: number;
}

/** A field is optional where a server of the base protocol may leave it out. */
export type HeliopolisMove =
  | { kind: 'pass' }
  | { kind: 'advance'; steps: number; caseTypes: string[]; barrackOwner?: Id }
  | { kind: 'replay'; price: Amount }
  | { kind: 'playCard'; card: Id }
  | { kind: 'produce'; gain: Amount }
  | { kind: 'pray'; faith: number; price?: Amount }
  | { kind: 'buyRuby'; price: Amount }
  | { kind: 'steal'; loot: Amount; victimId: string }
  | { kind: 'construct'; card: Id }
  | { kind: 'addBarrack'; caseNumber: number; caseType?: string; price?: Amount }
  | { kind: 'pick'; card: Id }
  /** `basket` is what was selected before the limit was lifted. */
  | { kind: 'buyCards'; positions: number[]; limit: number; basket: number[]; money?: number }
  | { kind: 'liftLimit'; price: Amount; basket: number[] }
  | { kind: 'sellLot'; goods: Goods }
  | { kind: 'sellAtStart'; goods: Goods }
  | { kind: 'takeGold'; gain: Amount }
  | { kind: 'sacrifice'; cards: Id[] }
  | { kind: 'takePoints'; points: number }
  | { kind: 'takeFavour'; god: God; points: number }
  /** Another server's, which is shown by whatever it holds. */
  | { kind: 'foreign'; card?: Id; caseType?: string; good?: Good; count?: number };

export type HeliopolisOffer = Offered<HeliopolisMove, HeliopolisAction>;

export function goodsOf({ good, count }: Amount): Goods {
  return { [good]: count };
}

function amountOf(good: string | undefined, count: number | undefined): Amount | undefined {
  return isGood(good) && count !== undefined ? { good, count } : undefined;
}

function readByClass(action: HeliopolisAction): HeliopolisMove | undefined {
  const { resourceType, victimId, god, basket = [], resourcesToSell: goods = {} } = action;
  const gain = amountOf(resourceType, action.nbResource);
  const price = amountOf(resourceType, action.nbResources);
  const points = action.points ?? action.nbPoints;
  switch (kindOf(action)) {
    case 'ActionReplay':
      return price && { kind: 'replay', price };
    case 'ActionMine':
      return gain && { kind: 'produce', gain };
    case 'ActionRuby':
      return price && { kind: 'buyRuby', price };
    case 'ActionTheft':
      return price && victimId !== undefined ? { kind: 'steal', loot: price, victimId } : undefined;
    case 'ActionUnlimitedDraw':
      return price && { kind: 'liftLimit', price, basket };
    case 'ActionStartSell':
      return { kind: 'sellAtStart', goods };
    case 'ActionStartGold':
      return gain && { kind: 'takeGold', gain };
    case 'ActionSacrificePoints':
      return points === undefined ? undefined : { kind: 'takePoints', points };
    case 'ActionSacrificeFavour':
      return god && points !== undefined ? { kind: 'takeFavour', god, points } : undefined;
    default:
      return undefined;
  }
}

function readCard(phase: string, action: HeliopolisAction, card: Id): HeliopolisMove | undefined {
  if (phase === 'PICK_FROM_RIVER') return { kind: 'pick', card };
  if (phase === 'CONSTRUCTION_STATE') return { kind: 'construct', card };
  return kindOf(action) === 'ActionPlayActionCard' ? { kind: 'playCard', card } : undefined;
}

/** The protocol names few classes, so most actions are known by their phase and fields. */
function readByFields(phase: string, action: HeliopolisAction): HeliopolisMove | undefined {
  const { nbCases, nbFaith, caseNumber, caseType, cardIds, cardsIndex, money } = action;
  const { resourcesToSell, caseTypes = [], maxCards: limit = Infinity, basket = [] } = action;
  const card = cardOf(action);
  if (nbCases !== undefined) {
    const owner = action.barracksUserId;
    const barrackOwner = owner === null || owner === '' ? undefined : owner;
    return { kind: 'advance', steps: nbCases, caseTypes, barrackOwner };
  }
  if (card !== undefined) return readCard(phase, action, card);
  if (cardIds?.length) return { kind: 'sacrifice', cards: cardIds };
  if (cardsIndex || (phase === 'MARKET_STATE' && money !== undefined && !resourcesToSell))
    return { kind: 'buyCards', positions: cardsIndex ?? [], limit, basket, money };
  if (resourcesToSell) return { kind: 'sellLot', goods: resourcesToSell };
  if (phase === 'BARRACK_STATE' && caseNumber !== undefined)
    return {
      kind: 'addBarrack',
      caseNumber,
      caseType,
      price: amountOf('WOOD', action.nbResources),
    };
  if (nbFaith !== undefined)
    return { kind: 'pray', faith: nbFaith, price: amountOf('GOLD', action.goldCost) };
  return undefined;
}

function readForeign(action: HeliopolisAction): HeliopolisMove {
  const { resourceType, caseType, nbResource, nbResources } = action;
  const good = isGood(resourceType) ? resourceType : undefined;
  return {
    kind: 'foreign',
    card: cardOf(action),
    caseType,
    good,
    count: nbResource ?? nbResources,
  };
}

function read(phase: string, action: HeliopolisAction): HeliopolisMove {
  // The protocol gives a pass no class, so another server's may be known by its name alone.
  if (/Pass(er)?$/.test(kindOf(action)) || action.name === 'Passer') return { kind: 'pass' };
  return readByClass(action) ?? readByFields(phase, action) ?? readForeign(action);
}

export const { readMove, readOffers } = moveReader(read);
