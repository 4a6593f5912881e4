import { sum } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import {
  AWARD_POINTS,
  awardPlaces,
  MILESTONE_POINTS,
} from '../../../src/catalogue/terraforming/figures';
import { isCity } from '../../../src/catalogue/terraforming/maps';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { type Placing, rank, type ScoreLine } from '../../engine/ranking';
import { amountOf, estateOf, tilesAround } from './counts';
import { goalsOf, measureOf } from './goals';
import { isSoloGoalMet } from './solo';
import { isSolo, playerAt, type Terraforming } from './state';

export function awardPoints(state: Terraforming, seat: number): number {
  return sum(
    goalsOf(state)
      .awards.filter((id) => id in state.awards)
      .map((id) => {
        const { first, second } = awardPlaces(
          state.players.map((_player, other) => [other, measureOf(state, other, id)]),
        );
        if (first.includes(seat)) return AWARD_POINTS.first;
        return second.includes(seat) ? AWARD_POINTS.second : 0;
      }),
  );
}

function cityPoints(state: Terraforming, seat: number): number {
  return Object.entries(state.tiles)
    .filter(([, tile]) => tile.owner === seat && isCity(tile))
    .flatMap(([cell]) => tilesAround(state, cell))
    .filter(({ type }) => type === 'FOREST').length;
}

function cardPoints(state: Terraforming, seat: number): number {
  return sum(
    playerAt(state, seat).played.map(({ id }) => {
      const { points = 0, pointsCap = Infinity } = cardOf(id);
      return Math.min(pointsCap, amountOf(state, { seat, source: id }, points));
    }),
  );
}

function breakdownOf(state: Terraforming, seat: number): ScoreLine[] {
  const milestones = Object.values(state.milestones).filter((owner) => owner === seat);
  const goals = [
    { phrase: say('score.milestones'), value: milestones.length * MILESTONE_POINTS },
    { phrase: say('score.awards'), value: awardPoints(state, seat) },
  ];
  return [
    { phrase: say('score.rating'), value: playerAt(state, seat).rating },
    ...(isSolo(state) ? [] : goals),
    { phrase: say('score.forests'), value: estateOf(state, seat).forests },
    { phrase: say('score.cities'), value: cityPoints(state, seat) },
    { phrase: say('score.cards'), value: cardPoints(state, seat) },
  ];
}

export function pointsOf(state: Terraforming, seat: number): number {
  return sum(breakdownOf(state, seat).map(({ value }) => value));
}

export function results(state: Terraforming): Placing[] | undefined {
  if (state.stage !== 'over') return undefined;
  return rank(
    state.players.map(({ userId, username, stock }, seat) => {
      return {
        userId,
        username,
        score: pointsOf(state, seat),
        breakdown: breakdownOf(state, seat),
        ...(isSolo(state) && { won: isSoloGoalMet(state) }),
        tieBreaks: [stock.money],
      };
    }),
    [say('tieBreak.money')],
  );
}
