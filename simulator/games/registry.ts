import { GAME_KEYS, type GameKey } from '../../src/protocol/games';
import { type Games, type Rules } from '../engine/rules';
import { heliopolis } from './heliopolis/rules';
import { megawatt } from './megawatt/rules';
import { sevenWonders } from './sevenWonders/rules';
import { terraforming } from './terraforming/rules';
import { throughTheAges } from './throughTheAges/rules';

/** The rules of Tablée's own games. */
export const RULES: Record<GameKey, Rules> = {
  terraforming,
  heliopolis,
  megawatt,
  sevenWonders,
  throughTheAges,
};

/** In the lobby's order. */
export const OWN_GAMES: Games = new Map(GAME_KEYS.map((key) => [key, RULES[key]]));
