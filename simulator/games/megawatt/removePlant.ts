import { figuresFor } from '../../../src/catalogue/megawatt/figures';
import { fuelKept } from '../../../src/catalogue/megawatt/fuel';
import { say } from '../../../src/catalogue/megawatt/phrases';
import { fuelsFrom } from '../../../src/protocol/megawatt';
import { note } from '../../engine/journal';
import type { Phase } from './phase';
import { finishTurn } from './round';
import { type Megawatt, playerAt } from './state';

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
};

export function scrap(draft: Megawatt, seat: number, plant: number): undefined {
  const player = playerAt(draft, seat);
  player.plants = player.plants.filter((other) => other !== plant);
  draft.scrapped.push(plant);
  const kept = fuelKept(player.plants, player.fuel, draft.fuelMarket);
  const lost = fuelsFrom((fuel) => player.fuel[fuel] - kept[fuel]);
  player.fuel = kept;
  const losesFuel = Object.values(lost).some(Boolean);
  note(
    draft,
    seat,
    losesFuel ? say('scrapsAndLoses', { plant, fuel: lost }) : say('scraps', { plant }),
  );
  draft.phase = 'AUCTION';
  finishTurn(draft, seat);
}
