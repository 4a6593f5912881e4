/** The easy bot takes the offer whose forecast looks best, with a rough price on each card. */
import { maxBy, sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import { type AgesOffer, readOffers } from '../../../../src/catalogue/throughTheAges/moves';
import { isAllowed } from '../../../../src/protocol/action';
import { actionsOf } from '../../../../src/protocol/state';
import type { AgesAction, AgesState } from '../../../../src/protocol/throughTheAges';
import { nextFraction } from '../../../engine/random';
import type { Bot } from '../../../engine/rules';
import { Appraiser } from './Appraiser';

/** How much of a card's prospect is counted on taking it: it may never be played. */
const HOPE = 0.3;
/** Chance settles between offers that are this close. */
const WHIM = 0.2;

function taking(appraiser: Appraiser, id: string): number {
  const { civilHand } = appraiser.own;
  const card = cardOf(id);
  const waiting = civilHand.map((other) => cardOf(other));
  const owed = sum([...waiting, card].map((other) => ('science' in other ? other.science : 0)));
  const { science, scienceRate } = appraiser.figures;
  if ('science' in card && owed > science + scienceRate * Math.min(4, appraiser.turns - 2))
    return -1;
  return HOPE * appraiser.prospect(id) - 0.25 * waiting.length;
}

/** What the forecast leaves out. */
function outlook(appraiser: Appraiser, offer: AgesOffer): number {
  switch (offer.kind) {
    case 'take':
      return taking(appraiser, offer.card);
    case 'develop': {
      const card = cardOf(offer.card);
      if (card.kind === 'technology') return appraiser.technology(card);
      return card.kind === 'special' && card.traits
        ? appraiser.prospect(card.id) + card.science
        : 0;
    }
    case 'lead':
      return appraiser.prospect(offer.card) || -Infinity;
    case 'stage': {
      const wonder = cardOf(offer.card, 'wonder');
      return (appraiser.wonder(wonder) * offer.count) / wonder.stages.length;
    }
    case 'attack': {
      const margin = offer.strength - offer.against;
      return cardOf(offer.card).kind === 'war' ? margin - 6 : margin - 1;
    }
    case 'bid':
      return offer.units.length === 1 && appraiser.turns > 3
        ? 3 - offer.cards.length - offer.amount / 10
        : -1;
    case 'offerPact':
      return offer.side === 'A' ? 0.5 : -1;
    case 'defend':
      return 5 - offer.cards.length - offer.discards / 2;
    case 'use':
      return appraiser.figures.civilActions === 0 && offer.action.changes?.civilActions ? 1 : -0.5;
    case 'choose':
      return sum(offer.cards.map((card) => cardOf(card).level / 2));
    case 'destroy':
      return -3;
    case 'cancelPact':
      return -2;
    case 'resign':
      return -Infinity;
    default:
      return 0;
  }
}

export const bot: Bot<AgesState, AgesAction> = (state, userId, random) => {
  const { board } = state;
  const own = board?.civilisations.find((civilisation) => civilisation.userId === userId);
  if (!board?.secrets || !own) throw new Error('the bot was not sent its seat');
  const appraiser = new Appraiser(board, own);
  const best = maxBy(
    readOffers(state.state, actionsOf(state, userId).filter(isAllowed)),
    (offer) =>
      offer.kind === 'endTurn' || offer.kind === 'pass'
        ? WHIM
        : appraiser.changes(offer.action.changes) +
          outlook(appraiser, offer) +
          WHIM * nextFraction(random),
  );
  if (!best) throw new Error('the bot has no move');
  if (best.kind !== 'discard') return best.action;
  const worst = board.secrets.hand.toSorted(
    (a, b) => appraiser.keeping(cardOf(a)) - appraiser.keeping(cardOf(b)),
  );
  return { ...best.action, cardIds: worst.slice(0, best.count) };
};
