import {
  FAITH_PRICE,
  LOT_POINTS,
  LOT_SIZE,
  START_GOLD,
  THEFT_SIZE,
} from '../../catalogue/heliopolis/figures';
import type { CaseType, HeliopolisBoard } from '../../protocol/heliopolis';
import type { Text } from './text';

/** What stopping on a case is for, in one line. */
export function caseHint(t: Text, type: CaseType, board?: HeliopolisBoard): string {
  if (type === 'START') return t('hint.START', { gold: START_GOLD });
  if (type === 'MARKET') return t('hint.MARKET', { size: LOT_SIZE, points: LOT_POINTS });
  if (type === 'TEMPLE') return t('hint.TEMPLE', { gold: FAITH_PRICE });
  if (type === 'ECLIPSE' && board?.withoutTheft) return t('hint.peacefulEclipse');
  if (type === 'ECLIPSE') return t('hint.ECLIPSE', { count: THEFT_SIZE });
  return t(`hint.${type}`);
}
