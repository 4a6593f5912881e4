import type { GameKey } from '../../src/protocol/games';
import type { Rules } from '../engine/rules';
import type { ServedGame } from '../engine/served';
import { heliopolis } from './heliopolis/rules';
import { megawatt } from './megawatt/rules';
import { sevenWonders } from './sevenWonders/rules';
import { terraforming } from './terraforming/rules';
import { throughTheAgesPreview } from './throughTheAges/preview';
import { throughTheAges } from './throughTheAges/rules';

export const SERVED_GAMES: Record<GameKey, ServedGame> = {
  terraforming: { rules: terraforming },
  heliopolis: { rules: heliopolis },
  megawatt: { rules: megawatt },
  sevenWonders: { rules: sevenWonders },
  throughTheAges: { preview: throughTheAgesPreview },
};

/** The games that have rules, by key. */
export const RULES = Object.fromEntries(
  Object.values(SERVED_GAMES).flatMap(({ rules }) => (rules ? [[rules.key, rules] as const] : [])),
);

/** Those, and the rules that no table serves yet, which commands can record and measure. */
export const ALL_RULES: Rules[] = [...Object.values(RULES), throughTheAges];
