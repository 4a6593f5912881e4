import { megawatt } from '../../../simulator/games/megawatt/rules';
import { distancesIn } from '../../../src/catalogue/megawatt/network';
import { movesOf } from '../../support/moves';

export const { newGame, play, attempt, choiceOf } = movesOf(megawatt);
export const [A, B, C] = [0, 1, 2];
export const WEST = ['northEast', 'northWest', 'centre'];

/** Three players in seat order, with `changes` laid over the state and `players` over each seat. */
export function position(changes = {}, players = []) {
  const state = { ...newGame(3), order: [A, B, C], queue: [A, B, C], regions: WEST, ...changes };
  state.players = state.players.map((player, seat) => ({ ...player, ...players[seat] }));
  state.houses = {};
  state.players.forEach(({ cities }, seat) =>
    cities.forEach((city) => (state.houses[city] ??= []).push(seat)),
  );
  return state;
}

export const citiesInPlay = (count) => [...distancesIn(WEST).keys()].slice(0, count);
