import { isCardId } from '../../../../src/catalogue/heliopolis/cards';
import { MARKET_CARDS, SOLD_AT_START } from '../../../../src/catalogue/heliopolis/figures';
import {
  goodsOf,
  type HeliopolisMove,
  type HeliopolisOffer,
  readOffers,
} from '../../../../src/catalogue/heliopolis/moves';
import { at, maxBy, sum } from '../../../../src/catalogue/lists';
import { type Id, isAllowed } from '../../../../src/protocol/action';
import type { HeliopolisAction, HeliopolisState } from '../../../../src/protocol/heliopolis';
import { actionsOf } from '../../../../src/protocol/state';
import { nextFraction } from '../../../engine/random';
import type { Bot } from '../../../engine/rules';
import { faithPrice } from '../gathering';
import { rewardOf } from '../sacrifice';
import { Appraiser, MOVE_WORTH } from './Appraiser';
import { STRATEGIES, STRATEGY_NAMES, type StrategyName } from './strategies';

type HeliopolisBot = Bot<HeliopolisState, HeliopolisAction>;

/** Outranks any move, for what is done before moving and does not prevent it. */
const FIRST = 100;
/** Enough to vary a bot's games, not to change its mind. */
const WHIM = 0.3;
const BUSY_CASES = ['PROD', 'MARKET'];

function withInputs(offer: HeliopolisOffer, judge: Appraiser): HeliopolisOffer[] {
  if (offer.kind === 'sellAtStart') {
    const goods = judge.lots(SOLD_AT_START);
    return [{ ...offer, goods, action: { ...offer.action, resourcesToSell: goods } }];
  }
  if (offer.kind !== 'buyCards') return [offer];
  const { positions } = judge.basket(offer.limit);
  if (positions.length === 0) return [];
  return [{ ...offer, positions, action: { ...offer.action, cardsIndex: positions } }];
}

function worthOf(move: HeliopolisMove, judge: Appraiser, state: HeliopolisState): number {
  const first = (worth: number): number => (worth > 0 ? FIRST + worth : -FIRST);
  const ofCard = (appraise: 'play' | 'construction' | 'card', card: Id): number =>
    isCardId(card) ? judge[appraise](card) : 0;
  switch (move.kind) {
    case 'advance':
      return judge.stop(move.steps);
    case 'replay':
      return first(MOVE_WORTH - judge.goods(goodsOf(move.price)));
    case 'playCard':
      return first(ofCard('play', move.card) - judge.goods({ CARD: 0.8 * judge.taste.sacrifices }));
    case 'produce':
    case 'takeGold':
      return judge.goods(goodsOf(move.gain));
    case 'steal': {
      const victim = state.board?.pawns.find((pawn) => pawn.userId === move.victimId);
      return judge.goods(goodsOf(move.loot)) + (victim?.score ?? 0) / 50;
    }
    case 'pray':
      return judge.goods({ FAITH: move.faith }) - judge.goods(faithPrice(move.faith));
    case 'buyRuby':
      return judge.goods({ RUBY: 1 }) - judge.goods(goodsOf(move.price));
    case 'construct':
      return ofCard('construction', move.card);
    case 'addBarrack':
      return judge.barrack() + (BUSY_CASES.some((type) => type === move.caseType) ? WHIM : 0);
    case 'pick':
      return ofCard('card', move.card);
    case 'buyCards':
      return judge.basket(move.limit).worth;
    case 'liftLimit':
      return first(
        judge.basket(Infinity).worth -
          judge.basket(MARKET_CARDS).worth -
          judge.goods(goodsOf(move.price)),
      );
    case 'sellLot':
    case 'sellAtStart':
      return judge.sale(move.goods);
    case 'sacrifice':
      return (
        judge.sacrifice(move.cards.length) - sum(move.cards.map((id) => ofCard('card', id))) / 10
      );
    case 'takePoints':
      return judge.goods({ POINTS: move.points });
    case 'takeFavour':
      return judge.goods(rewardOf(move.god, move.points));
    case 'pass':
    case 'foreign':
      return 0;
  }
}

/** Plays the offer that is worth most to a strategy. */
export function botOf(strategy: StrategyName): HeliopolisBot {
  return (state, userId, random) => {
    const judge = new Appraiser(state, userId, STRATEGIES[strategy]);
    const allowed = actionsOf<HeliopolisAction>(state, userId).filter(isAllowed);
    const options = readOffers(state.state, allowed).flatMap((offer) => withInputs(offer, judge));
    const choice = maxBy(
      options,
      (move) => worthOf(move, judge, state) + WHIM * nextFraction(random),
    );
    if (!choice) throw new Error('a bot was asked to play without an offer');
    return choice.action;
  };
}

/** The strategies take turns around the table. */
export const bot: HeliopolisBot = (state, userId, random) => {
  const seat = state.board?.pawns.findIndex((pawn) => pawn.userId === userId) ?? 0;
  return botOf(at(STRATEGY_NAMES, seat % STRATEGY_NAMES.length))(state, userId, random);
};
