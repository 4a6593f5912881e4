import type { HeliopolisOffer } from '../../../catalogue/heliopolis/moves';
import { caseAfter } from '../../../catalogue/heliopolis/track';
import { type OfKind, only } from '../../../catalogue/moves';
import { type Id, isAllowed } from '../../../protocol/action';

/** What is on the table, and what of it is selected. */
export interface Laid {
  /** The case of my pawn. */
  standing: number;
  hand: readonly Id[];
  river: readonly Id[];
  /** The indexes in `hand` of the cards to sacrifice. */
  offered: readonly number[];
}

/** A click on a card makes a move, adds it to a selection, or cannot for what is selected already. */
export type CardUse = HeliopolisOffer | 'toggle' | 'misfit' | undefined;

export interface Choosable {
  /** By case number. */
  squares: Map<number, OfKind<HeliopolisOffer, 'advance' | 'addBarrack'>>;
  hand: CardUse[];
  river: CardUse[];
  /** By `<good>:<victim>`. */
  loot: Map<string, HeliopolisOffer>;
  /** What has no piece of its own, and is laid out in the middle of the track. */
  tiles: HeliopolisOffer[];
  pass: HeliopolisOffer | undefined;
}

const MADE_BY_SELECTION = ['buyCards', 'sellLot', 'sellAtStart', 'sacrifice', 'liftLimit'];

const copiesOf = (id: Id, cards: readonly Id[]): number =>
  cards.filter((other) => other === id).length;

function sacrificeUse(offers: HeliopolisOffer[], { hand, offered }: Laid, index: number): CardUse {
  const sets = only(offers, 'sacrifice').filter(({ action }) => isAllowed(action));
  if (sets.length === 0) return undefined;
  const wanted = hand.filter((_id, other) => other === index || offered.includes(other));
  const fits = sets.some(({ cards }) =>
    wanted.every((id) => copiesOf(id, wanted) <= copiesOf(id, cards)),
  );
  return fits || offered.includes(index) ? 'toggle' : 'misfit';
}

/** Gives every offer a piece to click. */
export function choosable(offers: HeliopolisOffer[], laid: Laid): Choosable {
  const fromHand = [...only(offers, 'playCard'), ...only(offers, 'construct')];
  const canBuy = only(offers, 'buyCards').length > 0;
  const pieces = {
    squares: new Map<number, OfKind<HeliopolisOffer, 'advance' | 'addBarrack'>>([
      ...only(offers, 'advance').map(
        (move) => [caseAfter(laid.standing, move.steps), move] as const,
      ),
      ...only(offers, 'addBarrack').map((site) => [site.caseNumber, site] as const),
    ]),
    hand: laid.hand.map(
      (id, index) => fromHand.find(({ card }) => card === id) ?? sacrificeUse(offers, laid, index),
    ),
    river: laid.river.map((id) =>
      canBuy ? ('toggle' as const) : only(offers, 'pick').find(({ card }) => card === id),
    ),
    loot: new Map(
      only(offers, 'steal').map((theft) => [`${theft.loot.good}:${theft.victimId}`, theft]),
    ),
    pass: only(offers, 'pass')[0],
  };
  const { squares, hand, river, loot, pass } = pieces;
  const placed = new Set([...squares.values(), ...hand, ...river, ...loot.values(), pass]);
  const tiles = offers.filter(
    (offer) => !placed.has(offer) && !MADE_BY_SELECTION.includes(offer.kind),
  );
  return { ...pieces, tiles };
}
