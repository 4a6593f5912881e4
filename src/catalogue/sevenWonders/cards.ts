import { AGE_CARDS, BLACK_CARDS, GUILDS } from './buildings';
import type { WondersCard } from './card';
import { LEADERS } from './leaders';

const BY_ID = new Map<unknown, WondersCard>(
  [...AGE_CARDS.flat(), ...GUILDS, ...BLACK_CARDS, ...LEADERS].map((card) => [card.id, card]),
);

/** Every building and leader, once each. */
export const CARDS = [...BY_ID.values()];

export function findCard(id: unknown): WondersCard | undefined {
  return BY_ID.get(id);
}

export function cardOf(id: string): WondersCard {
  const card = findCard(id);
  if (!card) throw new RangeError(`no card is named ${id}`);
  return card;
}

/** The cards that this one makes free. */
export function chainsFrom(id: string): WondersCard[] {
  return CARDS.filter((card) => card.freeWith.includes(id));
}
