import { at } from '../../../src/catalogue/lists';
import { buildingPrices } from '../../../src/catalogue/megawatt/network';
import { say } from '../../../src/catalogue/megawatt/phrases';
import type { MegawattAction } from '../../../src/protocol/megawatt';
import { note } from '../../engine/journal';
import { isNextInQueue, type Phase } from './phase';
import { scrapOutdated } from './plantMarket';
import { finishTurn } from './round';
import { goalsOf, isForBeginners, type Megawatt, playerAt } from './state';

const CLASS = 'action.buyHouse.ActionBuyHouse';

export const STOP_BUILDING: MegawattAction = { class: CLASS, cities: [], price: 0 };

export function houseIn(city: string, price: number): MegawattAction {
  return { class: CLASS, cities: [city], price };
}

/** Warns those who have yet to build, when the first network reaches the size that ends the game. */
function announceEnd(draft: Megawatt, seat: number): void {
  const { endCities } = goalsOf(draft);
  const ending = draft.players.filter(({ cities }) => cities.length >= endCities);
  if (ending.length > 1 || playerAt(draft, seat).cities.length !== endCities) return;
  note(draft, seat, say('reachesEnd', { cities: endCities }), {
    targets: draft.queue.filter((other) => other !== seat),
  });
}

export const buyHousePhase: Phase = {
  isAwaited: isNextInQueue,

  // One city a move, so that each joins the network before the next is priced.
  offers(state, seat) {
    const { cities, money } = playerAt(state, seat);
    const affordable = [...buildingPrices(state, cities)].filter(([, price]) => price <= money);
    return [...affordable.map(([city, price]) => houseIn(city, price)), STOP_BUILDING];
  },
};

export function build(draft: Megawatt, seat: number, cities: string[], price: number): undefined {
  const player = playerAt(draft, seat);
  const city = at(cities, 0);
  player.money -= price;
  player.cities.push(city);
  (draft.houses[city] ??= []).push(seat);
  note(draft, seat, say('builds', { city, price }));
  announceEnd(draft, seat);
  scrapOutdated(draft);
  // In the beginners' game, no network grows beyond the size that ends it.
  if (isForBeginners(draft) && player.cities.length === goalsOf(draft).endCities)
    finishTurn(draft, seat);
}

export function stopBuilding(draft: Megawatt, seat: number): undefined {
  note(draft, seat, say('stopsBuilding'));
  finishTurn(draft, seat);
}
