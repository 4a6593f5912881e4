import { only, unhandled } from '../../../catalogue/moves';
import {
  cardIn,
  readMove,
  readOffers,
  type TerraformingMove,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import { type Id, isAllowed } from '../../../protocol/action';
import { actionsOf } from '../../../protocol/state';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { actionOf, keeping, withCards } from '../answers';
import {
  idsIn,
  isAgainstMe,
  type TerraformingPanelProps,
  type TerraformingViewProps,
} from '../view';

type Decision = Omit<TerraformingPanelProps, 'onChoose'>;

export interface Selection {
  picked: Id[];
  cell: string;
  isSelling: boolean;
}

/** A click either asks for an action, or changes the cards picked. A full selection takes no more. */
export type Click = { action: TerraformingAction } | { picked: Id[] } | { isFull: true };

export interface Choosable {
  offers: TerraformingOffer[];
  /** By piece: see `piecesOf`. An action may be one that the server refuses, with its reason. */
  pieces: Map<string, Click>;
  /** The cards to lay out in the middle of the table. */
  spread: Id[];
  /** The offers that no piece stands for. */
  options: TerraformingOffer[];
  /** The cards that are ticked, in the order picked. */
  picked: Id[];
  /** What the selection comes to. */
  main?: TerraformingAction;
}

/** The names of the pieces that stand for a move. */
export function piecesOf(move: TerraformingMove, me: string): string[] {
  switch (move.kind) {
    case 'play':
    case 'discard':
      return [`hand:${move.card}`];
    case 'activate':
    case 'repeat':
      return move.card === undefined ? [] : [`action:${move.card}`];
    case 'pickCorporation':
    case 'draft':
    case 'pickPrelude':
    case 'buySeen':
    case 'copyProduction':
    case 'add':
    case 'payFloater':
    case 'take':
      return move.card === undefined ? [] : [`spread:${move.card}`];
    case 'heat':
    case 'plant':
      return [`project:${move.kind}`, `stock:${me}:${move.kind}`];
    case 'project':
      return [`project:${move.project}`];
    case 'milestone':
      return [`goal:${move.milestone}`];
    case 'award':
    case 'freeAward':
      return [`goal:${move.award}`];
    case 'placeTile':
    case 'claimLand':
      return [`cell:${move.cell}`];
    case 'govern':
      return [`scale:${move.parameter}`];
    case 'reduce':
      return [`stock:${move.victim.userId}:${move.loss.resource}`];
    case 'keepPreludes':
    case 'buyCards':
    case 'keepSeen':
    case 'sell':
    case 'pass':
    case 'pay':
    case 'cancelPayment':
    case 'discardSeen':
    case 'discardNothing':
    case 'exchange':
    case 'branch':
    case 'reduceCard':
    case 'spare':
    case 'other':
      return [];
    default:
      return unhandled(move);
  }
}

interface Several {
  place: 'hand' | 'spread';
  ids: Id[];
  least: number;
  most: number;
  answer: (picked: Id[]) => TerraformingAction | undefined;
}

/** The choice of several cards that is under way, if any. */
function severalIn(
  { state, userId }: Decision,
  offers: TerraformingOffer[],
  isSelling: boolean,
): Several | undefined {
  const seen = only(offers, 'keepSeen');
  if (seen[0]) {
    const { length } = seen[0].cards;
    const ids = [...new Set(seen.flatMap(({ cards }) => cards))];
    const answer: Several['answer'] = (picked) => keeping(seen, picked);
    return { place: 'spread', ids, least: length, most: length, answer };
  }
  const [offer] = only(offers, 'keepPreludes', 'buyCards', 'sell');
  if (!offer) return undefined;
  const answer: Several['answer'] = (picked) => withCards(offer, picked);
  if (offer.kind === 'keepPreludes') {
    const ids = offer.cards.length > 0 ? offer.cards : idsIn(state.preludes?.[userId]);
    return { place: 'spread', ids, least: offer.count, most: offer.count, answer };
  }
  if (offer.kind === 'buyCards') {
    const ids = idsIn(state.drafted?.[userId]);
    return { place: 'spread', ids, least: 0, most: offer.most ?? ids.length, answer };
  }
  const ids = idsIn(state.hands?.[userId]);
  return isSelling ? { place: 'hand', ids, least: 1, most: Infinity, answer } : undefined;
}

function amongSeveral(several: Several, picks: Id[]): Omit<Choosable, 'offers'> {
  const { place, ids, least, most, answer } = several;
  const picked = picks.filter((id) => ids.includes(id));
  function clickOn(id: Id): Click {
    if (picked.includes(id)) return { picked: picked.filter((other) => other !== id) };
    const action = least === 1 && most === 1 && answer([id]);
    if (action) return { action };
    return picked.length < most ? { picked: [...picked, id] } : { isFull: true };
  }
  return {
    pieces: new Map(ids.map((id) => [`${place}:${id}`, clickOn(id)])),
    spread: place === 'spread' ? ids : [],
    options: [],
    picked,
    main: picked.length >= least ? answer(picked) : undefined,
  };
}

const lossIn = (move: TerraformingMove): number => ('loss' in move ? move.loss.count : 0);

/** What may be chosen on the table, from the offers and the selection alone. */
export function choosable(decision: Decision, selection: Selection): Choosable {
  const { state, userId, actions } = decision;
  const offers = readOffers(state.state, actions);
  const several = severalIn(decision, offers, selection.isSelling);
  if (several) return { offers, ...amongSeveral(several, selection.picked) };

  // Beside an exchange, an addition is one more option rather than a card to pick.
  const isExchange = only(offers, 'exchange').length > 0;
  const namesOf = (offer: TerraformingOffer): string[] =>
    isExchange ? [] : piecesOf(offer, userId);
  // An attack on oneself comes last, and a piece stands for the largest attack on it.
  const isMine = (offer: TerraformingOffer): number => Number(isAgainstMe(decision, offer));
  const ranked = [...offers].sort((a, b) => isMine(a) - isMine(b) || lossIn(b) - lossIn(a));

  const pieces: Choosable['pieces'] = new Map();
  const spread: Id[] = [];
  for (const offer of ranked) {
    for (const name of namesOf(offer).filter((other) => !pieces.has(other))) {
      pieces.set(name, { action: actionOf(offer) });
      const card = cardIn(offer);
      if (card !== undefined && name.startsWith('spread:')) spread.push(card);
    }
  }
  const options = only(offers, 'branch', 'repeat', 'add', 'other').filter(
    (offer) => namesOf(offer).length === 0,
  );
  const main = only(offers, 'placeTile', 'claimLand').find(
    ({ cell, action }) => cell === selection.cell && isAllowed(action),
  )?.action;
  return { offers, pieces, spread, options, picked: [], main };
}

/** A replay offers nothing, but lays out the cards that the seat chose among, and ticks its choice. */
export function replayed(
  { state, userId }: TerraformingViewProps,
  played: TerraformingAction | undefined,
): Choosable {
  const decision = { state, userId, actions: actionsOf(state, userId) };
  const { spread } = choosable(decision, { picked: [], cell: '', isSelling: false });
  const move = played && readMove(state.state, played);
  const taken = move && 'cards' in move ? move.cards : [move && cardIn(move)];
  const picked = taken.filter((id): id is Id => id !== undefined && spread.includes(id));
  return {
    offers: [],
    pieces: new Map(),
    options: [],
    spread,
    picked: move?.kind === 'discardSeen' ? [] : picked,
  };
}
