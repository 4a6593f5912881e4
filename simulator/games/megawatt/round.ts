import { sum } from '../../../src/catalogue/lists';
import { FUEL_SLOTS, resupplyFor } from '../../../src/catalogue/megawatt/fuel';
import { distancesIn } from '../../../src/catalogue/megawatt/network';
import { say } from '../../../src/catalogue/megawatt/phrases';
import { FUELS } from '../../../src/protocol/megawatt';
import { note } from '../../engine/journal';
import { removeStep3Card, renewMarket, replaceLowest, scrapForStep2 } from './plantMarket';
import { goalsOf, type Megawatt, mostCities, playerAt } from './state';

function sortTurnOrder(draft: Megawatt): void {
  draft.order.sort((a, b) => {
    const [first, second] = [playerAt(draft, a), playerAt(draft, b)];
    return (
      second.cities.length - first.cities.length ||
      Math.max(...second.plants) - Math.max(...first.plants)
    );
  });
}

function enterStep(draft: Megawatt, step: number): void {
  draft.step = step;
  note(draft, null, say('stepBegins', { step, houses: step }));
}

function enterStep3IfDue(draft: Megawatt): void {
  if (draft.step3Card === 'out' && draft.step < 3) enterStep(draft, 3);
}

function endAuctions(draft: Megawatt): void {
  if (draft.players.every((player) => player.done === 'folded')) replaceLowest(draft);
  if (draft.step3Card === 'inMarket') removeStep3Card(draft);
  enterStep3IfDue(draft);
  if (draft.round === 1) sortTurnOrder(draft);
  for (const player of draft.players) delete player.done;
  draft.phase = 'BUY_RESOURCES';
  draft.queue = draft.order.toReversed();
}

function endBuilding(draft: Megawatt): void {
  const { step2Cities, endCities } = goalsOf(draft);
  if (mostCities(draft) >= endCities) {
    draft.phase = 'GAME_OVER';
    note(draft, null, say('gameEnds', { cities: endCities }));
    return;
  }
  const mapIsFull = Object.keys(draft.houses).length === distancesIn(draft.regions).size;
  if (step2Cities && draft.step === 1 && (mostCities(draft) >= step2Cities || mapIsFull)) {
    enterStep(draft, 2);
    scrapForStep2(draft);
  }
  enterStep3IfDue(draft);
  draft.phase = 'CONSUMPTION';
  draft.queue = [...draft.order];
}

function resupply(draft: Megawatt): void {
  const supply = resupplyFor(draft.players.length, draft.step);
  for (const fuel of FUELS) {
    const hoarded = sum(draft.players.map((player) => player.fuel[fuel]));
    const most = FUEL_SLOTS[fuel].length - hoarded;
    draft.fuelMarket[fuel] = Math.min(most, draft.fuelMarket[fuel] + supply[fuel]);
  }
}

function endRound(draft: Megawatt): void {
  resupply(draft);
  renewMarket(draft);
  enterStep3IfDue(draft);
  draft.round += 1;
  sortTurnOrder(draft);
  draft.phase = 'AUCTION';
  draft.queue = [...draft.order];
  note(draft, null, say('roundBegins', { round: draft.round }));
}

/** The seat is done with this phase; the last one to be done opens the next. */
export function finishTurn(draft: Megawatt, seat: number): void {
  draft.queue = draft.queue.filter((waiting) => waiting !== seat);
  if (draft.queue.length > 0) return;
  switch (draft.phase) {
    case 'AUCTION':
      return endAuctions(draft);
    case 'BUY_RESOURCES':
      draft.phase = 'BUY_HOUSE';
      draft.queue = draft.order.toReversed();
      return;
    case 'BUY_HOUSE':
      return endBuilding(draft);
    case 'CONSUMPTION':
      return endRound(draft);
  }
}
