import { type ActionCard, CARDS, DECK, type Errand } from '../../../src/catalogue/heliopolis/cards';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { sum } from '../../../src/catalogue/lists';
import { isAllowed } from '../../../src/protocol/action';
import type { Phrase } from '../../../src/protocol/phrase';
import { distinct, PASS } from './offers';
import { OFFERS } from './phases';
import { currentPlayer, type Heliopolis, type Player } from './state';
import { collect, pay, takeFrom } from './supply';

/** Why an errand may leave nothing to do but pass. Moving and producing never do. */
const DEAD_ENDS: Partial<Record<Errand, Phrase>> = {
  FAITH_STATE: say('reason.cannotPray'),
  THEFT_STATE: say('reason.nothingToSteal'),
  RUBY_STATE: say('reason.noBronze'),
  CONSTRUCTION_STATE: say('reason.noBuilding'),
  MARKET_STATE: say('reason.nothingToTrade'),
  BARRACK_STATE: say('reason.noBarrack'),
  PICK_FROM_RIVER: say('reason.emptyRiver'),
  SACRIFICE_STATE: say('reason.noSacrifice'),
};

/** Counted from what everyone sees, since the discard is secret. */
function cardsToDraw({ players, river }: Heliopolis): number {
  const held = sum(players.map(({ hand, buildings }) => hand.length + buildings.length));
  return DECK.length - held - river.length;
}

function deadEndOf(state: Heliopolis, id: string, card: ActionCard): Phrase | undefined {
  if (card.gain?.CARD && cardsToDraw(state) <= 0) return say('reason.emptyDeck');
  if (!card.opens || !DEAD_ENDS[card.opens]) return undefined;
  const before = currentPlayer(state);
  const player: Player = { ...before, hand: [...before.hand], stock: { ...before.stock } };
  takeFrom(player.hand, id);
  pay(player, card.cost);
  collect(player, card.gain);
  const players = state.players.map((other) => (other === before ? player : other));
  const offers = OFFERS[card.opens]({ ...state, players }, player);
  const canAct = offers.some((offer) => offer.class !== PASS.class && isAllowed(offer));
  return canAct ? undefined : DEAD_ENDS[card.opens];
}

/** The current player's action cards that would lead nowhere if played now, and why. */
export function idleCards(state: Heliopolis): Record<string, Phrase> | undefined {
  if (state.phase !== 'MAIN_STATE' || state.turn.hasPlayedCard) return undefined;
  const idle = distinct(currentPlayer(state).hand).flatMap((id): [string, Phrase][] => {
    const card = CARDS[id];
    const reason = card.kind === 'action' && deadEndOf(state, id, card);
    return reason ? [[id, reason]] : [];
  });
  return idle.length > 0 ? Object.fromEntries(idle) : undefined;
}
