import { isCardId } from '../../../../src/catalogue/heliopolis/cards';
import { FAVOURS, MARKET_CARDS, SOLD_AT_START } from '../../../../src/catalogue/heliopolis/figures';
import type { Goods } from '../../../../src/catalogue/heliopolis/goods';
import { at, maxBy, sum } from '../../../../src/catalogue/lists';
import { isAllowed, kindOf } from '../../../../src/protocol/action';
import {
  cardOf,
  type HeliopolisAction,
  type HeliopolisState,
} from '../../../../src/protocol/heliopolis';
import { actionsOf } from '../../../../src/protocol/state';
import { nextFraction } from '../../../engine/random';
import type { Bot } from '../../../engine/rules';
import { Appraiser, MOVE_WORTH } from './Appraiser';
import { STRATEGIES, STRATEGY_NAMES, type StrategyName } from './strategies';

type HeliopolisBot = Bot<HeliopolisState, HeliopolisAction>;

/** Outranks any move, for what is done before moving and does not prevent it. */
const FIRST = 100;
/** Enough to vary a bot's games, not to change its mind. */
const WHIM = 0.3;
const BUSY_CASES = ['PROD', 'MARKET'];

function withInputs(offer: HeliopolisAction, judge: Appraiser): HeliopolisAction[] {
  if (kindOf(offer) === 'ActionStartSell')
    return [{ ...offer, resourcesToSell: judge.lots(SOLD_AT_START) }];
  if (kindOf(offer) !== 'ActionMarketBuy') return [offer];
  const { positions } = judge.basket(offer.maxCards ?? Infinity);
  return positions.length > 0 ? [{ ...offer, cardsIndex: positions }] : [];
}

function worthOf(action: HeliopolisAction, judge: Appraiser, state: HeliopolisState): number {
  const { resourceType = '', nbResource, nbResources, cardIds = [] } = action;
  const resources: Goods = { [resourceType]: nbResource ?? nbResources };
  const first = (worth: number): number => (worth > 0 ? FIRST + worth : -FIRST);
  const card = cardOf(action);
  const ofCard = (appraise: 'play' | 'construction' | 'card'): number =>
    isCardId(card) ? judge[appraise](card) : 0;
  switch (kindOf(action)) {
    case 'ActionMove':
      return judge.stop(action.nbCases ?? 0);
    case 'ActionReplay':
      return first(MOVE_WORTH - judge.goods(resources));
    case 'ActionPlayActionCard':
      return first(ofCard('play') - judge.goods({ CARD: 0.8 * judge.taste.sacrifices }));
    case 'ActionMine':
    case 'ActionStartGold':
      return judge.goods(resources);
    case 'ActionTheft': {
      const victim = state.board?.pawns.find((pawn) => pawn.userId === action.victimId);
      return judge.goods(resources) + (victim?.score ?? 0) / 50;
    }
    case 'ActionFaith':
      return judge.goods({ FAITH: action.nbFaith }) - judge.goods({ GOLD: action.goldCost });
    case 'ActionRuby':
      return judge.goods({ RUBY: 1 }) - judge.goods(resources);
    case 'ActionPlayBuildingCard':
      return ofCard('construction');
    case 'ActionAddBarrack':
      return judge.barrack() + (BUSY_CASES.includes(action.caseType ?? '') ? WHIM : 0);
    case 'ActionPickFromRiver':
      return ofCard('card');
    case 'ActionMarketBuy':
      return judge.basket(action.maxCards ?? Infinity).worth;
    case 'ActionUnlimitedDraw':
      return first(
        judge.basket(Infinity).worth - judge.basket(MARKET_CARDS).worth - judge.goods(resources),
      );
    case 'ActionMarketSell':
    case 'ActionStartSell':
      return judge.sale(action.resourcesToSell ?? {});
    case 'ActionSacrifice':
      return (
        judge.sacrifice(cardIds.length) -
        sum(cardIds.filter(isCardId).map((id) => judge.card(id))) / 10
      );
    case 'ActionSacrificePoints':
    case 'ActionSacrificeFavour':
      return judge.goods({ ...(action.god && FAVOURS[action.god]), POINTS: action.points });
    default:
      return 0;
  }
}

/** Plays the offer that is worth most to a strategy. */
export function botOf(strategy: StrategyName): HeliopolisBot {
  return (state, userId, random) => {
    const judge = new Appraiser(state, userId, STRATEGIES[strategy]);
    const options = actionsOf<HeliopolisAction>(state, userId)
      .filter(isAllowed)
      .flatMap((offer) => withInputs(offer, judge));
    const choice = maxBy(
      options,
      (action) => worthOf(action, judge, state) + WHIM * nextFraction(random),
    );
    if (!choice) throw new Error('a bot was asked to play without an offer');
    return choice;
  };
}

/** The strategies take turns around the table. */
export const bot: HeliopolisBot = (state, userId, random) => {
  const seat = state.board?.pawns.findIndex((pawn) => pawn.userId === userId) ?? 0;
  return botOf(at(STRATEGY_NAMES, seat % STRATEGY_NAMES.length))(state, userId, random);
};
