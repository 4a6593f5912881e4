import { sum } from '../../src/catalogue/lists';

export const FIRST_RATING = 1500;
/** The most that one game can move a rating. */
const STAKE = 32;

export interface Contender {
  rating: number;
  position: number;
}

function surprise(player: Contender, rival: Contender): number {
  const outcome = (Math.sign(rival.position - player.position) + 1) / 2;
  return outcome - 1 / (1 + 10 ** ((rival.rating - player.rating) / 400));
}

/** A rating after a duel with each of one or more rivals, all rated as before the game. */
export function ratingAfter(player: Contender, rivals: Contender[]): number {
  // Sorted, so that not even a rounding error depends on the order of the seats.
  const surprises = rivals.map((rival) => surprise(player, rival)).sort((a, b) => a - b);
  return player.rating + (STAKE * sum(surprises)) / rivals.length;
}
