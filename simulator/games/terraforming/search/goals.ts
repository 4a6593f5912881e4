/** What a seat may expect of the milestones and the awards, and what brings them nearer. */
import {
  AWARD_COSTS,
  AWARD_POINTS,
  type AwardId,
  MILESTONE_LIMIT,
  MILESTONE_POINTS,
  type MilestoneId,
  MILESTONES,
  STARTING_RATING,
} from '../../../../src/catalogue/terraforming/figures';
import type { CardKind, Resource, Tag } from '../../../../src/catalogue/terraforming/vocabulary';
import { goalsOf, measureOf } from '../goals';
import type { Terraforming } from '../state';
import { logistic } from './horizon';
import type { Judgement } from './weights';

/** What a move can add one of. */
export type Asset =
  | Tag
  | CardKind
  | `${Resource}Production`
  | 'rating'
  | 'tile'
  | 'cityTile'
  | 'greenery'
  | 'southernTile'
  | 'polarTile'
  | 'shoreTile'
  | 'requirement'
  | 'costlyCard'
  | 'heatStock'
  | 'metalStock';

/** The goals that are left out are taken when they come, and not sought. */
const ASSETS: Partial<Record<MilestoneId | AwardId, Asset[]>> = {
  TERRAFORMEUR: ['rating'],
  MAIRE: ['cityTile'],
  JARDINIER: ['greenery'],
  CONSTRUCTEUR: ['building'],
  PROPRIETAIRE: ['tile'],
  BANQUIER: ['moneyProduction'],
  SCIENTIFIQUE: ['science'],
  THERMALISTE: ['heatStock'],
  MINEUR: ['metalStock'],
  VENUPHILE: ['venus'],
  TACTICIEN: ['requirement'],
  EXPLORATEUR: ['polarTile'],
  ENERGETICIEN: ['energyProduction'],
  PIONNIER: ['jovian'],
  CULTIVATEUR: ['greenery'],
  MAGNAT: ['green'],
  BARON_SPATIAL: ['space'],
  ENTREPRENEUR: ['building'],
  ECOLOGISTE: ['plant', 'microbe', 'animal'],
  NABAB: ['green', 'blue'],
  LEGENDE: ['event'],
  CELEBRITE: ['costlyCard'],
  COLON_DU_SUD: ['southernTile'],
  PROMOTEUR: ['shoreTile'],
  BIENFAITEUR: ['rating'],
};

/** How far an award's measure moves in a generation, where that is not about 1. */
const SWINGS: Partial<Record<AwardId, number>> = {
  PROPRIETAIRE: 1.4,
  BANQUIER: 2.5,
  THERMALISTE: 4,
  MINEUR: 3,
  EXCENTRIQUE: 3,
  INDUSTRIEL: 2.5,
  BIENFAITEUR: 2.5,
  SCIENTIFIQUE: 0.7,
  VENUPHILE: 0.7,
};

const NEEDS = new Map<MilestoneId, number>(MILESTONES.map(({ id, needs }) => [id, needs]));

/** A stock is counted after the last production. */
function finalMeasures(state: Terraforming, award: AwardId): number[] {
  return state.players.map(({ stock, production }, seat) => {
    const measure = measureOf(state, seat, award);
    if (state.stage === 'greeneries') return measure;
    if (award === 'THERMALISTE') return measure + stock.energy + production.heat;
    if (award === 'MINEUR') return measure + production.steel + production.titanium;
    if (award === 'INDUSTRIEL') return stock.steel + production.steel + production.energy;
    return measure;
  });
}

/** The points that a seat may expect of an award once it is funded, with `extra` added to its measure. */
function awardHope(measures: number[], doubt: number, seat: number, extra = 0): number {
  const own = (measures[seat] ?? 0) + extra;
  let first = 1;
  let second = 0;
  measures.forEach((measure, other) => {
    if (other === seat) return;
    const ahead = logistic((own - measure + 0.25) / doubt);
    second = second * ahead + first * (1 - ahead);
    first *= ahead;
  });
  return first * AWARD_POINTS.first + (measures.length > 2 ? second * AWARD_POINTS.second : 0);
}

function doubtOf(award: AwardId, horizon: number, weights: Judgement): number {
  return (SWINGS[award] ?? 1) * weights.awardDoubt * (0.6 + horizon);
}

/** Each seat's expected points. */
export function awardHopes(
  state: Terraforming,
  award: AwardId,
  horizon: number,
  weights: Judgement,
): number[] {
  const measures = finalMeasures(state, award);
  const doubt = doubtOf(award, horizon, weights);
  return measures.map((_measure, seat) => awardHope(measures, doubt, seat));
}

export interface Ambitions {
  /** Expected from the awards, and from the milestones that are not claimed yet. */
  points: number;
  /** What one more of an asset would add to them. */
  pulls: Map<Asset, number>;
}

export function ambitionsOf(
  state: Terraforming,
  seat: number,
  horizon: number,
  milestonePrice: number,
  weights: Judgement,
): Ambitions {
  const ambitions: Ambitions = { points: 0, pulls: new Map() };
  const add = (goal: MilestoneId | AwardId, now: number, withOneMore: number): void => {
    ambitions.points += now;
    for (const asset of ASSETS[goal] ?? [])
      ambitions.pulls.set(asset, (ambitions.pulls.get(asset) ?? 0) + withOneMore - now);
  };
  const { milestones, awards } = goalsOf(state);

  const unclaimed = MILESTONE_LIMIT - Object.keys(state.milestones).length;
  const prize = (MILESTONE_POINTS - milestonePrice) * Math.sqrt(unclaimed / MILESTONE_LIMIT);
  for (const id of unclaimed > 0 ? milestones : []) {
    if (id in state.milestones || !ASSETS[id]) continue;
    const start = id === 'TERRAFORMEUR' ? STARTING_RATING : 0;
    const own = measureOf(state, seat, id);
    const isBehind = state.players.some(
      (_player, other) => other !== seat && measureOf(state, other, id) > own,
    );
    const hope = (measure: number): number => {
      const progress = Math.max(0, measure - start) / ((NEEDS.get(id) ?? 1) - start);
      const chance = weights.milestone * Math.min(1, progress) ** weights.milestoneCurve;
      return prize * chance * (isBehind ? weights.milestoneBehind : 1);
    };
    add(id, hope(own), hope(own + 1));
  }

  const unfunded = 1 - Object.keys(state.awards).length / AWARD_COSTS.length;
  for (const id of awards) {
    const share = id in state.awards ? 1 : weights.unfundedAward * unfunded;
    if (share === 0) continue;
    const measures = finalMeasures(state, id);
    const doubt = doubtOf(id, horizon, weights);
    add(id, share * awardHope(measures, doubt, seat), share * awardHope(measures, doubt, seat, 1));
  }
  return ambitions;
}
