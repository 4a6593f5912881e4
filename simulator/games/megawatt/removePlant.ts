import { figuresFor } from '../../../src/catalogue/megawatt/figures';
import { describeFuel, fuelKept } from '../../../src/catalogue/megawatt/fuel';
import { fuelsFrom } from '../../../src/protocol/megawatt';
import { note, say } from '../../engine/journal';
import type { Phase } from './phase';
import { finishTurn } from './round';
import { playerAt } from './state';

export const removePlantPhase: Phase = {
  isAwaited: (state, seat) =>
    playerAt(state, seat).plants.length > figuresFor(state.players.length).plantLimit,

  // The last plant is the one just bought, which must stay.
  offers: (state, seat) =>
    playerAt(state, seat)
      .plants.slice(0, -1)
      .map((powerPlantPrice) => ({
        class: 'action.removePlant.ActionRemovePlant',
        powerPlantPrice,
      })),

  play(draft, seat, { powerPlantPrice = 0 }) {
    const player = playerAt(draft, seat);
    player.plants = player.plants.filter((plant) => plant !== powerPlantPrice);
    draft.scrapped.push(powerPlantPrice);
    const kept = fuelKept(player.plants, player.fuel, draft.fuelMarket);
    const lost = describeFuel(fuelsFrom((fuel) => player.fuel[fuel] - kept[fuel]));
    player.fuel = kept;
    const name = `centrale ${powerPlantPrice}`;
    note(draft, seat, lost ? say`démantèle la ${name} et perd ${lost}` : say`démantèle la ${name}`);
    draft.phase = 'AUCTION';
    finishTurn(draft, seat);
    return undefined;
  },
};
