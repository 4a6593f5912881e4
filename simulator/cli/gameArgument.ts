import type { Rules } from '../engine/rules';
import { RULES } from '../games/registry';
import { UserError } from '../UserError';

export const GAME_KEYS = Object.keys(RULES).join(', ');

/** `otherwise` names the command's other way to be called. */
export function rulesNamed(gamekey: string | undefined, otherwise = ''): Rules {
  const rules = Object.values(RULES).find(({ key }) => key === gamekey);
  if (!rules) throw new UserError(`name one of ${GAME_KEYS}${otherwise}`);
  return rules;
}
