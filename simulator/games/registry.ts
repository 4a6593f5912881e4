import { type GameKey, isGameKey } from '../../src/protocol/games';
import { heliopolis } from './heliopolis/rules';
import type { Rules } from '../engine/rules';
import { megawatt } from './megawatt/rules';
import { sevenWonders } from './sevenWonders/rules';
import { terraforming } from './terraforming/rules';

export const RULES: Partial<Record<GameKey, Rules>> = {
  terraforming,
  heliopolis,
  megawatt,
  sevenWonders,
};

export function findRules(gamekey: string): Rules | undefined {
  return isGameKey(gamekey) ? RULES[gamekey] : undefined;
}
