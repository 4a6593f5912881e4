import { type GameKey, isGameKey } from '../../src/protocol/games';
import type { Rules } from './kit/rules';
import { megawatt } from './megawatt/rules';

export const RULES: Partial<Record<GameKey, Rules>> = {
  megawatt,
};

export function findRules(gamekey: string): Rules | undefined {
  return isGameKey(gamekey) ? RULES[gamekey] : undefined;
}
