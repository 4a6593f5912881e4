import { incomeFor } from '../../../src/catalogue/megawatt/figures';
import { type Runs, waysToRun } from '../../../src/catalogue/megawatt/fuel';
import { say } from '../../../src/catalogue/megawatt/phrases';
import { FUELS, type Fuels, type MegawattAction } from '../../../src/protocol/megawatt';
import { note } from '../../engine/journal';
import type { Phase } from './phase';
import { finishTurn } from './round';
import { type Megawatt, playerAt } from './state';

export function consumptionOf(detailConsumptions: Runs): MegawattAction {
  return {
    class: 'action.consumption.ActionConsumption',
    detailConsumptions,
    powerPlantId: Object.keys(detailConsumptions).map(Number),
  };
}

export const consumptionPhase: Phase = {
  // Order has no effect here, so everyone decides at once.
  isAwaited: (state, seat) => state.queue.includes(seat),

  offers(state, seat) {
    const { plants, fuel } = playerAt(state, seat);
    return waysToRun(plants, fuel).map(consumptionOf);
  },
};

export function power(draft: Megawatt, seat: number, burnt: Fuels, output: number): undefined {
  const player = playerAt(draft, seat);
  const cities = Math.min(output, player.cities.length);
  const income = incomeFor(cities);
  for (const fuel of FUELS) player.fuel[fuel] -= burnt[fuel];
  player.money += income;
  note(draft, seat, say('powers', { cities, income }));
  finishTurn(draft, seat);
}
