import { quantity } from '../../../catalogue/terraforming/words';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import { nameOf } from '../../frame/players';

/** "2 plantes", "1 énergie de production". */
export function describeLoss({
  nbResources = 1,
  resources,
  cardResources,
  isProd,
}: TerraformingAction): string {
  return `${quantity(nbResources, resources ?? cardResources)}${isProd ? ' de production' : ''}`;
}

export function victimOf(
  state: TerraformingState,
  { victimName, victimId }: TerraformingAction,
): string | undefined {
  return victimName ?? (victimId === undefined ? undefined : nameOf(state, victimId));
}
