import { plural } from '../../../src/catalogue/french';
import { incomeFor } from '../../../src/catalogue/megawatt/figures';
import { waysToRun } from '../../../src/catalogue/megawatt/fuel';
import { burntFuel, FUELS, outputOf } from '../../../src/protocol/megawatt';
import { note, say } from '../../engine/journal';
import type { Phase } from './phase';
import { finishTurn } from './round';
import { playerAt } from './state';

export const consumptionPhase: Phase = {
  // Order has no effect here, so everyone decides at once.
  isAwaited: (state, seat) => state.queue.includes(seat),

  offers(state, seat) {
    const { plants, fuel } = playerAt(state, seat);
    return waysToRun(plants, fuel).map((detailConsumptions) => ({
      class: 'action.consumption.ActionConsumption',
      detailConsumptions,
      powerPlantId: Object.keys(detailConsumptions).map(Number),
    }));
  },

  play(draft, seat, action) {
    const player = playerAt(draft, seat);
    const burnt = burntFuel(action);
    const powered = Math.min(outputOf(action), player.cities.length);
    const income = incomeFor(powered);
    for (const fuel of FUELS) player.fuel[fuel] -= burnt[fuel];
    player.money += income;
    note(draft, seat, say`alimente ${plural(powered, 'ville')} et gagne ${`${income} Elektro`}`);
    finishTurn(draft, seat);
    return undefined;
  },
};
