import { kindOf } from '../../protocol/action';
import type { AgesAction } from '../../protocol/throughTheAges';

export function actionName(action: AgesAction): string {
  return action.name ?? (kindOf(action) || 'Jouer ce coup');
}
