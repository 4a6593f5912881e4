/** The actions of the turn menu: what is offered, what it costs, and what it does once paid. */
import { cardName, cardOf, findCard } from '../../../src/catalogue/terraforming/cards';
import {
  AWARD_COSTS,
  AWARDS,
  COSTLY_PROJECT,
  GREENERY_PLANTS,
  MILESTONE_COST,
  MILESTONE_LIMIT,
  MILESTONES,
  STANDARD_PROJECTS,
  TEMPERATURE_HEAT,
  titleOf,
} from '../../../src/catalogue/terraforming/figures';
import { place, raise } from '../../../src/catalogue/terraforming/notation';
import type { Effect } from '../../../src/catalogue/terraforming/vocabulary';
import { describePayment, quantity } from '../../../src/catalogue/terraforming/words';
import { kindOf } from '../../../src/protocol/action';
import type { Payment, TerraformingAction } from '../../../src/protocol/terraforming';
import { note, say } from '../../engine/journal';
import { charterOf, measuresOf } from './counts';
import { without } from './deck';
import { isMaxed } from './mars';
import { actionObstacle, cardObstacle, obstacleTo, priceObstacle, priceOf } from './obstacles';
import { costOf } from './payment';
import { layDown, resolveCard } from './playCard';
import { doNext, type Favour, inPlay, playerAt, type Price, type Terraforming } from './state';
import { announce } from './triggers';

const AT_MAXIMUM = 'Déjà au maximum';

export function mainOffer(
  kind: string,
  fields: TerraformingAction = {},
  reason?: string,
): TerraformingAction {
  const offer = { class: `model.actions.main.${kind}`, ...fields, ok: reason === undefined };
  return reason === undefined ? offer : { ...offer, reason };
}

export function cardOffers(
  state: Terraforming,
  seat: number,
  favour?: Favour,
): TerraformingAction[] {
  const player = playerAt(state, seat);
  return player.hand
    .map(cardOf)
    .map((card) =>
      mainOffer(
        'ActionCard',
        { cardId: card.id, cost: costOf(player, card, favour) },
        cardObstacle(state, seat, card, favour),
      ),
    );
}

export function plantOffer(state: Terraforming, seat: number): TerraformingAction {
  const player = playerAt(state, seat);
  const cost = charterOf(player).greeneryPlants ?? GREENERY_PLANTS;
  const { plant } = player.stock;
  return mainOffer(
    'ActionPlanter',
    { cost },
    plant < cost
      ? `${quantity(plant, 'plant')} sur ${cost}`
      : obstacleTo(state, { seat }, [place('FOREST')]),
  );
}

function heatOffer(state: Terraforming, seat: number): TerraformingAction {
  const player = playerAt(state, seat);
  const cost = TEMPERATURE_HEAT;
  const shortage =
    priceObstacle(player, { cost, inHeat: true }) &&
    `${quantity(player.stock.heat, 'heat')} sur ${cost}`;
  return mainOffer(
    'ActionChauffer',
    { cost },
    isMaxed(state, 'temperature') ? AT_MAXIMUM : shortage,
  );
}

function activationOffers(state: Terraforming, seat: number): TerraformingAction[] {
  return playerAt(state, seat)
    .played.filter(({ id }) => cardOf(id).action)
    .map(({ id, used }) =>
      mainOffer(
        'ActionActivateCard',
        { cardId: id },
        used ? 'Déjà utilisée' : actionObstacle(state, seat, cardOf(id)),
      ),
    );
}

function projectOffers(state: Terraforming, seat: number): TerraformingAction[] {
  const player = playerAt(state, seat);
  return STANDARD_PROJECTS.map(({ id, cost: printed, effects, raises }) => {
    const cost = printed - (id === 'POWER_PLANT' ? (charterOf(player).powerPlantDiscount ?? 0) : 0);
    const reason =
      raises && isMaxed(state, raises)
        ? AT_MAXIMUM
        : (priceObstacle(player, { cost }) ?? obstacleTo(state, { seat }, effects));
    return mainOffer('ActionStandardProject', { actionNames: id, cost }, reason);
  });
}

function milestoneOffers(state: Terraforming, seat: number): TerraformingAction[] {
  if (Object.keys(state.milestones).length >= MILESTONE_LIMIT) return [];
  const measures = measuresOf(state, seat);
  const shortage = priceObstacle(playerAt(state, seat), { cost: MILESTONE_COST });
  return MILESTONES.filter(({ id }) => !(id in state.milestones)).map(({ id, needs }) =>
    mainOffer(
      'ActionObjectif',
      { objectives: id, cost: MILESTONE_COST },
      measures[id] < needs ? `${measures[id]} sur ${needs}` : shortage,
    ),
  );
}

export function fundableAwards(state: Terraforming): string[] {
  if (Object.keys(state.awards).length >= AWARD_COSTS.length) return [];
  return AWARDS.map(({ id }) => id).filter((id) => !(id in state.awards));
}

function awardOffers(state: Terraforming, seat: number): TerraformingAction[] {
  const cost = AWARD_COSTS[Object.keys(state.awards).length] ?? 0;
  const shortage = priceObstacle(playerAt(state, seat), { cost });
  return fundableAwards(state).map((id) =>
    mainOffer('ActionRecompense', { recompenses: id, cost }, shortage),
  );
}

export function orderOffers(state: Terraforming, seat: number): TerraformingAction[] {
  return [
    ...cardOffers(state, seat),
    ...activationOffers(state, seat),
    heatOffer(state, seat),
    plantOffer(state, seat),
    ...projectOffers(state, seat),
    ...milestoneOffers(state, seat),
    ...awardOffers(state, seat),
  ];
}

/** A card's action, with its opening payment set apart so that it can be cancelled. */
function splitAction(id: string): { price?: Price; effects: Effect[] } {
  const effects = cardOf(id).action ?? [];
  const price = effects[0]?.kind === 'pay' ? priceOf(effects[0]) : undefined;
  return { price, effects: price ? effects.slice(1) : effects };
}

function priceOfOrder(order: TerraformingAction): Price {
  const { cost = 0 } = order;
  switch (kindOf(order)) {
    case 'ActionCard':
      return { cost, card: String(order.cardId) };
    case 'ActionActivateCard':
      return splitAction(String(order.cardId)).price ?? { cost: 0 };
    case 'ActionChauffer':
      return { cost, inHeat: true };
    case 'ActionPlanter':
      return { cost: 0 };
    default:
      return { cost };
  }
}

/** Changes nothing but the bill to come. */
export function placeOrder(
  draft: Terraforming,
  seat: number,
  { offerId, userId, ...order }: TerraformingAction,
): void {
  const source = order.cardId === undefined ? undefined : String(order.cardId);
  doNext(draft, { seat, source }, [{ kind: 'bill', price: priceOfOrder(order), order }]);
}

export function fundAward(draft: Terraforming, seat: number, id: string): void {
  draft.awards[id] = seat;
  note(draft, seat, say`ouvre la récompense ${titleOf(id)}`);
}

export function carryOut(
  draft: Terraforming,
  seat: number,
  order: TerraformingAction,
  payment: Payment,
): void {
  const player = playerAt(draft, seat);
  const id = String(order.cardId ?? order.actionNames ?? order.objectives ?? order.recompenses);
  // A card played through a prelude is not one of the turn's actions.
  const prelude = draft.tasks[0]?.step.kind === 'playCard' ? draft.tasks.shift() : undefined;
  if (!prelude) draft.actionsTaken += 1;

  switch (kindOf(order)) {
    case 'ActionCard':
      player.hand = without(player.hand, [id]);
      delete player.nextCard;
      note(draft, seat, ['joue ', cardName(id), ` pour ${describePayment(payment)}`], { card: id });
      layDown(player, cardOf(id));
      return resolveCard(draft, seat, cardOf(id), findCard(prelude?.source));
    case 'ActionActivateCard':
      Object.assign(inPlay(player, id) ?? {}, { used: true });
      note(draft, seat, say`active ${cardName(id)}`, { card: id });
      return doNext(draft, { seat, source: id }, splitAction(id).effects);
    case 'ActionChauffer':
      return doNext(draft, { seat }, [raise('temperature')]);
    case 'ActionPlanter':
      player.stock.plant -= order.cost ?? 0;
      return doNext(draft, { seat }, [place('FOREST')]);
    case 'ActionObjectif':
      draft.milestones[id] = seat;
      return note(draft, seat, say`prend l’objectif ${titleOf(id)}`);
    case 'ActionRecompense':
      return fundAward(draft, seat, id);
    default: {
      const { effects = [], cost = 0 } =
        STANDARD_PROJECTS.find((project) => project.id === id) ?? {};
      note(draft, seat, say`lance le projet ${titleOf(id)}`);
      doNext(draft, { seat }, effects);
      if (cost >= COSTLY_PROJECT) announce(draft, seat, 'costlyProject');
      return announce(draft, seat, 'standardProject');
    }
  }
}
