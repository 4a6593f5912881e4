import { sum } from '../../../../src/catalogue/lists';
import { FUELS } from '../../../../src/protocol/megawatt';
import { type Megawatt, playerAt } from '../state';
import { PlantJudge, tokenPrice } from './plants';
import { outputWith } from './runs';
import type { MegawattWeights } from './weights';

/** No fortune makes up for a city. */
const TIE_BREAK = 1 / 5000;
/** What a city of margin adds to a win or a loss. */
const MARGIN = 0.25;

function finalScore(state: Megawatt, seat: number): number {
  const { cities, plants, fuel, money } = playerAt(state, seat);
  return Math.min(cities.length, outputWith(plants, fuel, state.fuelMarket)) + TIE_BREAK * money;
}

function fortune(state: Megawatt, seat: number, weights: MegawattWeights): number {
  const { cities, plants, fuel, money } = playerAt(state, seat);
  return (
    money +
    sum(FUELS.map((name) => fuel[name] * tokenPrice(state, name))) / 2 +
    weights.standingCity * cities.length +
    weights.standingPlants * new PlantJudge(state, seat, weights).worth(plants, money)
  );
}

/** Over 1 for a win, and under −1 for a loss. Before the end, a lead in fortune lies between. */
export function evaluate(state: Megawatt, seat: number, weights: MegawattWeights): number {
  const isOver = state.phase === 'GAME_OVER';
  const scores = state.players.map((_player, other) =>
    isOver ? finalScore(state, other) : fortune(state, other, weights),
  );
  const [own = 0] = scores.splice(seat, 1);
  const lead = own - Math.max(...scores);
  return isOver ? Math.sign(lead) + MARGIN * lead : Math.tanh(lead / weights.safeLead);
}
