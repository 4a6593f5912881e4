import { range } from '../../../../src/catalogue/lists';
import { faceOf } from '../../../../src/catalogue/sevenWonders/city';
import {
  type Effect,
  RAW_MATERIALS,
  RESOURCES,
  type Side,
} from '../../../../src/catalogue/sevenWonders/effects';
import { type WonderFace, WONDERS } from '../../../../src/catalogue/sevenWonders/wonders';
import type { City } from '../../../../src/protocol/sevenWonders';
import { portion } from '../../../engine/portion';
import { addUnits, type Holdings } from './holdings';
import type { WondersWeights } from './weights';

export type Neighbourhood = Record<Side | 'own', Holdings>;

/** For each face, by stages built: the most of each resource that a later stage takes. */
const STAGE_NEEDS = new Map<WonderFace, number[][]>(
  WONDERS.flatMap(({ A, B }) => [A, B]).map((face) => [
    face,
    range(face.stages.length).map((built) =>
      RESOURCES.map((resource) =>
        Math.max(
          ...face.stages
            .slice(built)
            .map(({ cost }) => cost.filter((unit) => unit === resource).length),
        ),
      ),
    ),
  ]),
);

function unitsWorth(
  units: number,
  isRaw: boolean,
  needed: number,
  weights: WondersWeights,
): number {
  const forCards = isRaw
    ? weights.firstRaw * portion(units) +
      weights.secondRaw * portion(units - 1) +
      weights.thirdRaw * portion(units - 2)
    : weights.firstGood * portion(units);
  return forCards + weights.wonderNeed * Math.min(units, needed);
}

/** What a city's reach to each resource is worth, by making or buying, with one more effect or not. */
export function supplyWorth(
  city: City,
  { own, left, right }: Neighbourhood,
  turnsLeft: number,
  weights: WondersWeights,
  added?: Effect,
): number {
  const made = added?.makes ? [...own.made] : own.made;
  addUnits(made, added?.makes, weights.flexibility);
  const cheap = { raw: { left: 0, right: 0 }, goods: { left: 0, right: 0 } };
  for (const { discount } of added?.discount ? [...own.others, added] : own.others) {
    if (discount) for (const side of discount.from) cheap[discount.on][side] = 1;
  }
  const needs = STAGE_NEEDS.get(faceOf(city))?.[city.stages];
  let worth = 0;
  made.forEach((units, index) => {
    const isRaw = index < RAW_MATERIALS.length;
    const needed = needs?.[index] ?? 0;
    const sides = isRaw ? cheap.raw : cheap.goods;
    const fromLeft = left.sold[index] ?? 0;
    const fromRight = right.sold[index] ?? 0;
    const atOneCoin = units + sides.left * fromLeft + sides.right * fromRight;
    worth +=
      (1 - weights.cheapTrade) * unitsWorth(units, isRaw, needed, weights) +
      (weights.cheapTrade - weights.dearTrade) * unitsWorth(atOneCoin, isRaw, needed, weights) +
      weights.dearTrade * unitsWorth(units + fromLeft + fromRight, isRaw, needed, weights);
  });
  return worth * portion(turnsLeft / weights.demandTurns);
}
