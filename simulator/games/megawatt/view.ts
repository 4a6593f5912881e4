import { INCOME } from '../../../src/catalogue/megawatt/figures';
import { resupplyFor } from '../../../src/catalogue/megawatt/fuel';
import { buildingPrices } from '../../../src/catalogue/megawatt/network';
import type { MegawattBoard, MegawattState } from '../../../src/protocol/megawatt';
import { byUser } from '../../engine/byUser';
import type { View } from '../../engine/rules';
import { type Share, unshared } from '../../engine/sharing';
import { availablePlants } from './plantMarket';
import { removePlantPhase } from './removePlant';
import { isForBeginners, type Megawatt, playerAt } from './state';

function asValues(entries: Iterable<[string, number]>): Record<string, { value: number }> {
  const values: Record<string, { value: number }> = {};
  for (const [key, value] of entries) values[key] = { value };
  return values;
}

function housesOf(state: Megawatt): MegawattBoard['houses'] {
  const houses: MegawattBoard['houses'] = {};
  for (const [city, seats] of Object.entries(state.houses))
    houses[city] = seats.map((seat) => playerAt(state, seat).userId);
  return houses;
}

function boardOf(state: Megawatt, viewer: number | null, share: Share): MegawattBoard {
  const userIdOf = (seat: number): string => playerAt(state, seat).userId;
  const { auction } = state;
  const hidesMoney = state.options.money === 'hidden' && state.phase !== 'GAME_OVER';
  return {
    round: state.round,
    regions: state.regions,
    players: state.order.map((seat) => {
      const { username, ...player } = playerAt(state, seat);
      return hidesMoney && seat !== viewer ? { ...player, money: 0, moneyHidden: true } : player;
    }),
    houses: share(housesOf, state),
    fuelMarket: state.fuelMarket,
    pileSize: state.pile.length,
    step3Drawn: state.step3Card === 'inMarket',
    ...(isForBeginners(state) && { forBeginners: true }),
    auction: auction && {
      plant: auction.plant,
      leader: userIdOf(auction.leader),
      bids: byUser(state.players, (_player, seat) => auction.bids[seat] ?? 0),
      passed: state.queue.filter((seat) => !auction.bidders.includes(seat)).map(userIdOf),
    },
  };
}

function phaseFor(state: Megawatt, viewer: number | null): string {
  if (state.phase !== 'REMOVE_PLANT') return state.phase;
  return viewer !== null && removePlantPhase.isAwaited(state, viewer) ? state.phase : 'AUCTION';
}

function resuppliesFor(players: number): MegawattState['newResources'] {
  const resupply = (step: number): Record<string, { value: number }> =>
    asValues(Object.entries(resupplyFor(players, step)));
  return { 1: resupply(1), 2: resupply(2), 3: resupply(3) };
}

/** The pile's order and the plants removed at set-up are secret, and by option the others' money. */
export function view(
  state: Megawatt,
  viewer: number | null,
  share: Share = unshared,
): View<MegawattState> {
  const available = availablePlants(state);
  return {
    state: phaseFor(state, viewer),
    cities: byUser(state.players, (player, seat) =>
      seat === viewer ? asValues(buildingPrices(state, player.cities)) : {},
    ),
    phase: state.step,
    players: byUser(state.players, ({ username }) => ({ username })),
    availablePlants: available.map((price) => ({ price })),
    futurePlants: state.market.slice(available.length).map((price) => ({ price })),
    newResources: share(resuppliesFor, state.players.length),
    income: INCOME,
    board: boardOf(state, viewer, share),
  };
}
