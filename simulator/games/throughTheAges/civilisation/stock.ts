/** Food and resources are blue tokens on cards, each worth its card's output. */
import { TECHNOLOGIES } from '../../../../src/catalogue/throughTheAges/cards/technologies';
import type { Player } from '../state';

export type Produce = 'food' | 'resources';

interface Store {
  card: string;
  worth: number;
  /** A lab only gets the tokens that it produces. */
  isLab: boolean;
}

function storesOf(produce: Produce): Store[] {
  return TECHNOLOGIES.map(({ id, branch, level, output }) => {
    const isLab = produce === 'resources' && branch === 'lab';
    return { card: id, worth: isLab ? level : (output[produce] ?? 0), isLab };
  })
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => a.worth - b.worth);
}

const LOWEST_FIRST = { food: storesOf('food'), resources: storesOf('resources') };
const HIGHEST_FIRST = {
  food: LOWEST_FIRST.food.toReversed(),
  resources: LOWEST_FIRST.resources.toReversed(),
};
/** Food before resources, at the same worth. */
const CHEAPEST_FIRST = [...LOWEST_FIRST.food, ...LOWEST_FIRST.resources].sort(
  (a, b) => a.worth - b.worth,
);

export function stockOf({ stock }: Player, produce: Produce): number {
  let total = 0;
  for (const { card, worth } of LOWEST_FIRST[produce]) total += worth * (stock[card] ?? 0);
  return total;
}

/** From the bank onto a card, as far as the bank goes. Back to the bank if `count` is negative. */
export function placeTokens(player: Player, card: string, count: number): number {
  const moved = Math.min(count, player.blueBank);
  if (moved === 0) return 0;
  player.blueBank -= moved;
  player.stock[card] = (player.stock[card] ?? 0) + moved;
  return moved;
}

/** Places the highest token that fits, again and again. Gives what there were tokens for. */
export function store(player: Player, produce: Produce, amount: number): number {
  let left = amount;
  for (const { card, worth, isLab } of HIGHEST_FIRST[produce])
    if (!isLab && card in player.workers)
      left -= worth * placeTokens(player, card, Math.floor(left / worth));
  return amount - left;
}

/** Pays with the lowest tokens, and takes the change. Gives what could be paid. */
export function withdraw(player: Player, produce: Produce, amount: number): number {
  let paid = 0;
  for (const { card, worth } of LOWEST_FIRST[produce]) {
    if (paid >= amount) break;
    const count = Math.min(player.stock[card] ?? 0, Math.ceil((amount - paid) / worth));
    placeTokens(player, card, -count);
    paid += count * worth;
  }
  if (paid > amount) store(player, produce, paid - amount);
  return Math.min(paid, amount);
}

/** Takes a token out of the bank, or else the cheapest one off a card. False if there is none. */
export function takeBlueToken(player: Player): boolean {
  if (player.blueBank === 0) {
    const cheapest = CHEAPEST_FIRST.find(({ card }) => player.stock[card]);
    if (!cheapest) return false;
    placeTokens(player, cheapest.card, -1);
  }
  player.blueBank -= 1;
  return true;
}
