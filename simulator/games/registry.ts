import type { GameKey } from '../../src/protocol/games';
import type { ServedGame } from '../engine/served';
import { heliopolis } from './heliopolis/rules';
import { megawatt } from './megawatt/rules';
import { sevenWonders } from './sevenWonders/rules';
import { terraforming } from './terraforming/rules';
import { throughTheAges } from './throughTheAges/rules';

export const SERVED_GAMES: Record<GameKey, ServedGame> = {
  terraforming: { rules: terraforming },
  heliopolis: { rules: heliopolis },
  megawatt: { rules: megawatt },
  sevenWonders: { rules: sevenWonders },
  throughTheAges: { rules: throughTheAges },
};

/** Each game's rules, by key. */
export const RULES = Object.fromEntries(
  Object.values(SERVED_GAMES).map(({ rules }) => [rules.key, rules] as const),
);
