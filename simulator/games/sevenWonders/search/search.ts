import { mean } from '../../../../src/catalogue/lists';
import { placeOf } from '../../../../src/catalogue/sevenWonders/city';
import { readMove } from '../../../../src/catalogue/sevenWonders/moves';
import { scoreOf, totalScore } from '../../../../src/catalogue/sevenWonders/score';
import type { SevenWondersAction } from '../../../../src/protocol/sevenWonders';
import type { SearchRules } from '../../../engine/search';
import { apply } from '../play';
import type { SevenWonders } from '../state';
import { phaseFor } from '../view';
import { candidates, instinct } from './choices';
import { Outlook } from './Outlook';
import { conceal, imagine } from './secrets';
import { WEIGHTS, type WondersWeights } from './weights';

/**
 * The share of a city's promise that comes true. The weights are tuned to choose between cards,
 * where they also stand for what a neighbour is denied.
 */
const CREDIT = 0.45;
/** A lead that is only foreseen says less against the first look at a move than a final one. */
const CONFIDENCE = 0.25;

/** A rollout stops as the age ends. Only a whole game can tell a wonder's faces apart. */
function nextSeat(world: SevenWonders, start: SevenWonders): number | undefined {
  const isFarEnough = start.step !== 'faces' && world.age > Math.max(1, start.age);
  if (world.step === 'over' || isFarEnough) return undefined;
  return (
    world.tasks[0]?.seat ?? world.players.findIndex(({ pick, chosenFace }) => !pick && !chosenFace)
  );
}

/** The lead in points, half over the best rival and half over the average one. */
function evaluate(world: SevenWonders, seat: number, weights: WondersWeights): number {
  const scores = world.players.map((_player, other) => {
    const promise = world.step === 'over' ? 0 : new Outlook(world, other, weights).promise();
    return totalScore(scoreOf(placeOf(world.players, other))) + CREDIT * promise;
  });
  const [own = 0] = scores.splice(seat, 1);
  const lead = own - (Math.max(...scores) + mean(scores)) / 2;
  return world.step === 'over' ? lead : CONFIDENCE * lead;
}

export const search: SearchRules<SevenWonders, SevenWondersAction, WondersWeights> = {
  weights: WEIGHTS,
  efforts: {
    normal: { width: 3, moves: 60, worlds: 2, whim: 26 },
    strong: { width: 6, moves: 4000, worlds: 48 },
  },
  conceal,
  imagine,
  candidates,
  instinct,
  apply(world, seat, action) {
    apply(world, seat, readMove(phaseFor(world, seat), action));
  },
  nextSeat,
  evaluate,
};
