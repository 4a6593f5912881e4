import { sum } from '../../../../src/catalogue/lists';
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
  const scores = world.players.map((_player, other) =>
    world.step === 'over'
      ? totalScore(scoreOf(placeOf(world.players, other)))
      : new Outlook(world, other, weights).finalScore(),
  );
  const [own = 0] = scores.splice(seat, 1);
  return own - (Math.max(...scores) + sum(scores) / scores.length) / 2;
}

export const search: SearchRules<SevenWonders, SevenWondersAction, WondersWeights> = {
  weights: WEIGHTS,
  efforts: {
    normal: { width: 2, moves: 60, worlds: 2 },
    strong: { width: 4, moves: 2500, worlds: 40 },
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
