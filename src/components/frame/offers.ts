import { type Action, isAllowed } from '../../protocol/action';

/** Why an action cannot be chosen. Undefined when it can. */
export function reasonOf(action: Action): string | undefined {
  return isAllowed(action) ? undefined : (action.reason ?? 'Impossible pour l’instant');
}
