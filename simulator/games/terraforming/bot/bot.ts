import { at, maxBy } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { STANDARD_PROJECTS } from '../../../../src/catalogue/terraforming/figures';
import { cellIdOf } from '../../../../src/catalogue/terraforming/tharsis';
import { type Id, isAllowed, kindOf } from '../../../../src/protocol/action';
import { actionsOf } from '../../../../src/protocol/state';
import type { TerraformingAction, TerraformingState } from '../../../../src/protocol/terraforming';
import { nextFraction, type Random } from '../../../engine/random';
import {
  cardWorth,
  cellWorth,
  effectsWorth,
  isWithinReach,
  type Outlook,
  outlookOf,
} from './worth';

const COMFORTABLE_HAND = 7;
const OPENING_HAND = 5;

interface Mind extends Outlook {
  state: TerraformingState;
  userId: string;
}

const worthOf = (mind: Mind, id: Id | undefined): number => cardWorth(mind, cardOf(String(id)));

/** What holding a card promises, net of its price. */
function promiseOf(mind: Mind, id: Id | undefined): number {
  const card = cardOf(String(id));
  return isWithinReach(mind, card) ? cardWorth(mind, card) - card.cost : -10;
}

function leadIn({ state, userId }: Mind, award: string): number {
  const { [userId]: mine = 0, ...others } = state.recompensesPlayerNumbers?.[award] ?? {};
  return mine - Math.max(...Object.values(others));
}

/** Anything above zero beats passing. Standard projects take the money that nothing else wants. */
function turnScore(mind: Mind, action: TerraformingAction): number {
  const { cost = 0 } = action;
  switch (kindOf(action)) {
    case 'ActionObjectif':
      return 100;
    case 'ActionPlanter':
    case 'ActionChauffer':
      return 40;
    case 'ActionCard': {
      const profit = worthOf(mind, action.cardId) - cost * 0.6;
      return profit > 0 ? 12 + profit : -1;
    }
    case 'ActionActivateCard': {
      const worth = effectsWorth(mind, cardOf(String(action.cardId)).action);
      return worth > 0 ? 10 + worth : -1;
    }
    case 'ActionRecompense':
      return mind.horizon < 3 && leadIn(mind, action.recompenses ?? '') > 1 ? 30 - cost : -1;
    case 'ActionStandardProject': {
      const ratio =
        effectsWorth(mind, STANDARD_PROJECTS.find(({ id }) => id === action.actionNames)?.effects) /
        cost;
      return action.actionNames === 'POWER_PLANT' ? -1 : 8 * ratio;
    }
    case 'ActionPass':
      return 0;
    default:
      return -1;
  }
}

function scoreOf(mind: Mind, action: TerraformingAction): number {
  const { board, state, userId } = mind;
  const { cardId, nbResources = 0, victimId } = action;
  switch (state.state) {
    case 'MAIN':
      return turnScore(mind, action);
    case 'DRAFT':
      return promiseOf(mind, action.draftedCardId);
    case 'VALLEY_TRUST':
      return worthOf(mind, action.preludeId);
    case 'COST_REDUCTION':
      return action.cancel ? -Infinity : -(action.megaCredit ?? 0) - 1.1 * (action.heat ?? 0);
    case 'ACTION_PLACE_TILE':
    case 'REVENDICATION_TERRAIN':
      return cellWorth(mind, userId, cellIdOf(action), action.tileType);
    case 'SELECT_FROM_DECK':
      return (action.cardKept ?? []).reduce<number>((total, id) => total + promiseOf(mind, id), 0);
    case 'CONSULT_DECK':
      return action.cost === undefined ? 0 : promiseOf(mind, cardId) - action.cost;
    case 'DISCARD':
      return cardId === undefined ? 0 : -promiseOf(mind, cardId);
    case 'REDUCE_ANY':
    case 'PREDATOR':
    case 'FOURMIS':
      if (victimId === userId) return -nbResources;
      return (
        nbResources * (board.players.find((player) => player.userId === victimId)?.rating ?? 0)
      );
    case 'CHOICE':
      // The branch that spends what was saved comes last on a card.
      return action.recompenses ? leadIn(mind, action.recompenses) : Number(action.value);
    case 'MAIN_DOEUVRE_ROBOTIQUE':
    case 'CHOICE_VIRON':
      return worthOf(mind, cardId);
    default:
      // A card that scores its resources, or a large exchange.
      if (cardId !== undefined) return typeof cardOf(String(cardId)).points === 'object' ? 4 : 2.5;
      return action.nbEnergy ?? action.nbHeatProduction ?? action.microbes ?? action.flotteur ?? 0;
  }
}

function cardsToBuy(mind: Mind, { maxCards = 0, cost = 0 }: TerraformingAction): Id[] {
  const { state, userId, board } = mind;
  const room =
    board.stage === 'opening'
      ? OPENING_HAND
      : Math.max(1, COMFORTABLE_HAND - (state.hands?.[userId]?.length ?? 0));
  return (state.drafted?.[userId] ?? [])
    .map((card) => (typeof card === 'object' ? card.value : card))
    .filter((id) => promiseOf(mind, id) > cost - 3)
    .sort((a, b) => promiseOf(mind, b) - promiseOf(mind, a))
    .slice(0, Math.min(maxCards, room));
}

/** Takes the option that looks worth most. A little chance settles close calls. */
export function bot(state: TerraformingState, userId: string, random: Random): TerraformingAction {
  if (!state.board) throw new Error('the bot needs a board');
  const mind = { ...outlookOf(state.board), state, userId };
  const offers = actionsOf(state, userId).filter(isAllowed);
  const first = at(offers, 0);
  if (state.state === 'END_DRAFT')
    return { ...first, keptCardIds: cardsToBuy(mind, first), maxCards: 0 };
  if (state.state === 'PRELUDE') {
    const preludes = first.preludes?.toSorted((a, b) => worthOf(mind, b) - worthOf(mind, a));
    return { ...first, preludes: preludes?.slice(0, first.nbPrelude) };
  }
  return maxBy(offers, (action) => scoreOf(mind, action) + nextFraction(random) / 2) ?? first;
}
