import { isCardId } from '../../../../src/catalogue/heliopolis/cards';
import { SOLD_AT_MARKET, SOLD_AT_START } from '../../../../src/catalogue/heliopolis/figures';
import { type HeliopolisMove, readMove } from '../../../../src/catalogue/heliopolis/moves';
import { at } from '../../../../src/catalogue/lists';
import { isAllowed } from '../../../../src/protocol/action';
import type { HeliopolisAction } from '../../../../src/protocol/heliopolis';
import type { Candidate } from '../../../engine/search';
import { PASS } from '../offers';
import { OFFERS } from '../phases';
import { rewardOf, sacrificeOf } from '../sacrifice';
import { currentPlayer, type Heliopolis } from '../state';
import { marketPurchases, saleOf } from '../trading';
import { baskets, type Deal, sacrifices, sales, unlimitedWorth } from './deals';
import { Visits } from './Visits';
import type { HeliopolisWeights } from './weights';

type Choice = Deal<HeliopolisAction>;

/** A move that seems worse than the best by more than so many points is not looked at. */
const DOUBT = 3;
/** Passing is not looked at beside a move that seems to bring more than this. */
const PLAIN_GAIN = 1;
/** How many rollouts the first look at a move is worth. */
const TRUST = 3;
/** Enough to choose between two sites or two victims, and no more. */
const PREFERENCE = 0.01;
const BUSY_CASES = ['MARKET', 'PROD', 'REPLAY'];

/** A card or a replay comes on top of the move that follows it, so it is given that move's worth. */
function worthOf(visits: Visits, move: HeliopolisMove, bestStop: number): number {
  switch (move.kind) {
    case 'advance':
      return visits.stop(move.steps);
    case 'replay':
      return bestStop + visits.weights.move + visits.change(move.price.good, -move.price.count);
    case 'playCard':
      return isCardId(move.card) ? bestStop + visits.play(move.card) : 0;
    case 'produce':
    case 'takeGold':
      return visits.change(move.gain.good, move.gain.count);
    case 'pray':
      return visits.prayer(move.faith);
    case 'buyRuby':
      return visits.ruby();
    case 'steal': {
      const { players, scores } = visits.state;
      const score = scores?.[players.findIndex(({ userId }) => userId === move.victimId)] ?? 0;
      return visits.theft(move.loot.good, move.loot.count) + (PREFERENCE * score) / 10;
    }
    case 'construct':
      return isCardId(move.card) ? visits.construction(move.card) : 0;
    case 'addBarrack':
      return visits.barrack() + (BUSY_CASES.includes(move.caseType ?? '') ? PREFERENCE : 0);
    case 'pick':
      return isCardId(move.card) ? visits.card(move.card) : 0;
    case 'liftLimit':
      return unlimitedWorth(visits);
    case 'takePoints':
      return move.points;
    case 'takeFavour':
      return visits.goods(rewardOf(move.god, move.points));
    default:
      return 0;
  }
}

function asChoices<T>(deals: Deal<T>[], actionOf: (terms: T) => HeliopolisAction): Choice[] {
  return deals.map(({ terms, worth }) => ({ terms: actionOf(terms), worth }));
}

/** Every sacrifice and every lot is offered, which is too many to list in a rollout. */
function choicesOf(visits: Visits): Choice[] {
  const { state, player } = visits;
  const { phase, turn } = state;
  if (phase === 'GAME_OVER') return [];
  if (phase === 'SACRIFICE_STATE')
    return [
      ...asChoices(sacrifices(visits), (cards) => sacrificeOf(cards.toSorted())),
      { terms: PASS, worth: 0 },
    ];
  const isMarket = phase === 'MARKET_STATE';
  const offers = isMarket
    ? [...marketPurchases(state, player), PASS]
    : OFFERS[phase](state, player);
  const choices =
    isMarket && !turn.drawsUnlimited ? asChoices(sales(visits, SOLD_AT_MARKET, 1), saleOf) : [];
  let bestStop = 0;
  for (const offer of offers) {
    if (!isAllowed(offer)) continue;
    const move = readMove(phase, offer);
    if (move.kind === 'buyCards') {
      choices.push(
        ...asChoices(baskets(visits, move.limit), (cardsIndex) => ({ ...offer, cardsIndex })),
      );
    } else if (move.kind === 'sellAtStart') {
      choices.push(
        ...asChoices(sales(visits, SOLD_AT_START), (resourcesToSell) => ({
          ...offer,
          resourcesToSell,
        })),
      );
    } else {
      // The moves are offered before the replay and the cards.
      const worth = worthOf(visits, move, bestStop);
      if (move.kind === 'advance') bestStop = Math.max(bestStop, worth);
      choices.push({ terms: offer, worth });
    }
  }
  return choices;
}

export function candidates(
  state: Heliopolis,
  _seat: number,
  weights: HeliopolisWeights,
): Candidate<HeliopolisAction>[] {
  const ranked = choicesOf(new Visits(state, currentPlayer(state), weights)).sort(
    (a, b) => b.worth - a.worth,
  );
  const best = at(ranked, 0).worth;
  return ranked
    .filter(({ terms, worth }) => worth >= best - DOUBT && (terms !== PASS || best < PLAIN_GAIN))
    .map(({ terms, worth }) => ({ action: terms, bias: TRUST * worth }));
}
