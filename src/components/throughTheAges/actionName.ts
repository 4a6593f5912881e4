import { kindOf } from '../../protocol/action';
import type { AgesAction } from '../../protocol/throughTheAges';
import type { OfferReader } from '../frame/offers';
import type { Text } from './text';

export function actionName(t: Text, { textOf }: OfferReader, action: AgesAction): string {
  return textOf(action, 'name') ?? (kindOf(action) || t('thisMove'));
}
