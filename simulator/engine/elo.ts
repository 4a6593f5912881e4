import { sum } from '../../src/catalogue/lists';

export const FIRST_RATING = 1500;
/** The most that one game can move a rating. */
const STAKE = 32;

interface Contender {
  rating: number;
  position: number;
}

function surprise(player: Contender, rival: Contender): number {
  const outcome = (Math.sign(rival.position - player.position) + 1) / 2;
  return outcome - 1 / (1 + 10 ** ((rival.rating - player.rating) / 400));
}

function ratingAfter(player: Contender, rivals: Contender[]): number {
  // Sorted, so that not even a rounding error depends on the order of the seats.
  const surprises = rivals.map((rival) => surprise(player, rival)).sort((a, b) => a - b);
  return player.rating + (STAKE * sum(surprises)) / rivals.length;
}

/** Each one's rating after a duel with each other, rated as before the game. None without a rival. */
export function ratingsAfter<C extends Contender>(people: C[]): Map<C, number> {
  if (people.length < 2) return new Map();
  const rivalsOf = (person: C): C[] => people.filter((other) => other !== person);
  return new Map(people.map((person) => [person, ratingAfter(person, rivalsOf(person))]));
}
