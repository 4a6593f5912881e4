import type { Games, Rules } from '../engine/rules';
import { UserError } from '../UserError';

export const keysOf = (games: Games): string => [...games.keys()].join(', ');

/** `otherwise` names the command's other way to be called. */
export function rulesNamed(games: Games, gamekey = '', otherwise = ''): Rules {
  const rules = games.get(gamekey);
  if (!rules) throw new UserError(`name one of ${keysOf(games)}${otherwise}`);
  return rules;
}
