import type { Rules } from '../engine/rules';
import { ALL_RULES } from '../games/registry';
import { UserError } from '../UserError';

export const GAME_KEYS = ALL_RULES.map(({ key }) => key).join(', ');

/** `otherwise` names the command's other way to be called. */
export function rulesNamed(gamekey: string | undefined, otherwise = ''): Rules {
  const rules = ALL_RULES.find(({ key }) => key === gamekey);
  if (!rules) throw new UserError(`name one of ${GAME_KEYS}${otherwise}`);
  return rules;
}
