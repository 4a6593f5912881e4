import type { Rules } from './rules';

/** How a table plays a game. */
export interface ServedGame {
  rules: Rules;
}
