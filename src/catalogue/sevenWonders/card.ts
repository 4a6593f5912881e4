import type { CardColor, Effect, Resource } from './effects';

export interface WondersCard {
  /** The slug of its name. Cards of the same name share it, even across ages. */
  id: string;
  name: string;
  color: CardColor | 'leader';
  /** What it costs in resources, and in coins to the bank. */
  cost: readonly Resource[];
  price: number;
  effect: Effect;
  /** The ids of the cards that waive its cost. */
  freeWith: readonly string[];
}

export function slugOf(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z]+/g, '-');
}
