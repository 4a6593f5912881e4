/** What the turn menu offers, at what price, and why not. */
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import {
  AWARD_COSTS,
  type AwardId,
  GREENERY_PLANTS,
  MILESTONE_COST,
  MILESTONE_LIMIT,
  MILESTONES,
  standardProjectsOf,
  TEMPERATURE_HEAT,
} from '../../../src/catalogue/terraforming/figures';
import { place } from '../../../src/catalogue/terraforming/notation';
import { say } from '../../../src/catalogue/terraforming/phrases';
import type { Phrase } from '../../../src/protocol/phrase';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { charterOf } from './counts';
import { goalsOf, measureOf } from './goals';
import { isMaxed, reserveFor } from './mars';
import { actionObstacle, appraise, obstacleTo, priceObstacle } from './obstacles';
import { type Favour, playerAt, type Terraforming } from './state';

function mainOffer(
  kind: string,
  fields: TerraformingAction = {},
  reason?: Phrase,
): TerraformingAction {
  const offer: TerraformingAction = { class: `model.actions.main.${kind}`, ...fields, ok: !reason };
  if (reason) offer.phrases = { reason };
  return offer;
}

export function cardOffers(
  state: Terraforming,
  seat: number,
  favour?: Favour,
): TerraformingAction[] {
  return playerAt(state, seat).hand.map((cardId) => {
    const { cost, reason } = appraise(state, seat, cardOf(cardId), favour);
    return mainOffer('ActionCard', { cardId, cost }, reason);
  });
}

export function plantOffer(state: Terraforming, seat: number): TerraformingAction {
  const player = playerAt(state, seat);
  const cost = charterOf(player).greeneryPlants ?? GREENERY_PLANTS;
  const { plant } = player.stock;
  return mainOffer(
    'ActionPlanter',
    { cost },
    plant < cost
      ? say('reason.tooFew', { amount: [plant, 'plant'], needed: cost })
      : obstacleTo(state, { seat }, [place('FOREST')]),
  );
}

function heatOffer(state: Terraforming, seat: number): TerraformingAction {
  const player = playerAt(state, seat);
  const cost = TEMPERATURE_HEAT;
  const shortage =
    priceObstacle(player, { cost, inHeat: true }) &&
    say('reason.tooFew', { amount: [player.stock.heat, 'heat'], needed: cost });
  return mainOffer(
    'ActionChauffer',
    { cost },
    isMaxed(state, 'temperature') ? say('reason.atMaximum') : shortage,
  );
}

function activationOffers(state: Terraforming, seat: number): TerraformingAction[] {
  return playerAt(state, seat)
    .played.filter(({ id }) => cardOf(id).action)
    .map(({ id, used }) =>
      mainOffer(
        'ActionActivateCard',
        { cardId: id },
        used ? say('reason.used') : actionObstacle(state, seat, cardOf(id)),
      ),
    );
}

function projectOffers(state: Terraforming, seat: number): TerraformingAction[] {
  const player = playerAt(state, seat);
  return standardProjectsOf({ withoutVenus: !state.options.venus }).map(
    ({ id, cost: printed, effects, raises }) => {
      const cost =
        printed - (id === 'POWER_PLANT' ? (charterOf(player).powerPlantDiscount ?? 0) : 0);
      const reason =
        raises && isMaxed(state, raises)
          ? say('reason.atMaximum')
          : (priceObstacle(player, { cost, reserve: reserveFor(state, seat, effects) }) ??
            obstacleTo(state, { seat }, effects));
      return mainOffer('ActionStandardProject', { actionNames: id, cost }, reason);
    },
  );
}

function milestoneOffers(state: Terraforming, seat: number): TerraformingAction[] {
  if (Object.keys(state.milestones).length >= MILESTONE_LIMIT) return [];
  const { milestones } = goalsOf(state);
  const shortage = priceObstacle(playerAt(state, seat), { cost: MILESTONE_COST });
  return MILESTONES.filter(({ id }) => milestones.includes(id) && !(id in state.milestones)).map(
    ({ id, needs }) => {
      const reached = measureOf(state, seat, id);
      return mainOffer(
        'ActionObjectif',
        { objectives: id, cost: MILESTONE_COST },
        reached < needs ? say('reason.milestone', { reached, needed: needs }) : shortage,
      );
    },
  );
}

export function fundableAwards(state: Terraforming): AwardId[] {
  if (Object.keys(state.awards).length >= AWARD_COSTS.length) return [];
  return goalsOf(state).awards.filter((id) => !(id in state.awards));
}

function awardOffers(state: Terraforming, seat: number): TerraformingAction[] {
  const cost = AWARD_COSTS[Object.keys(state.awards).length];
  if (cost === undefined) return [];
  const shortage = priceObstacle(playerAt(state, seat), { cost });
  return fundableAwards(state).map((id) =>
    mainOffer('ActionRecompense', { recompenses: id, cost }, shortage),
  );
}

function saleOffer(state: Terraforming, seat: number): TerraformingAction {
  const reason = playerAt(state, seat).hand.length === 0 ? say('reason.emptyHand') : undefined;
  return mainOffer('ActionVenteDeBrevet', { soldCardIds: [] }, reason);
}

export const passOffer = (): TerraformingAction => mainOffer('ActionPass');

export function turnOffers(state: Terraforming, seat: number): TerraformingAction[] {
  const pass = passOffer();
  if (state.stage === 'greeneries') return [plantOffer(state, seat), pass];
  return [
    ...cardOffers(state, seat),
    ...activationOffers(state, seat),
    heatOffer(state, seat),
    plantOffer(state, seat),
    ...projectOffers(state, seat),
    ...milestoneOffers(state, seat),
    ...awardOffers(state, seat),
    saleOffer(state, seat),
    pass,
  ];
}
