import type { Fields, Loss } from '../../../catalogue/terraforming/moves';
import { quantity } from '../../../catalogue/terraforming/words';
import type { TerraformingState } from '../../../protocol/terraforming';
import { nameOf } from '../../frame/players';

/** "2 plantes", "1 énergie de production". */
export function describeLoss({ count, resource, isProduction }: Loss): string {
  return `${quantity(count, resource)}${isProduction ? ' de production' : ''}`;
}

export function victimName(
  state: TerraformingState,
  { userId, username }: Fields['victim'],
): string | undefined {
  return username ?? (userId === undefined ? undefined : nameOf(state, userId));
}
