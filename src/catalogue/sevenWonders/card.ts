import type { CardColor, Effect, Resource } from './effects';

export interface WondersCard {
  /** Cards of the same name share it, even across ages. Its name is the message `card.<id>`. */
  id: string;
  color: CardColor | 'leader';
  /** What it costs in resources, and in coins to the bank. */
  cost: readonly Resource[];
  price: number;
  effect: Effect;
  /** The ids of the cards that waive its cost. */
  freeWith: readonly string[];
}
