import type { Fields, Loss } from '../../../catalogue/terraforming/moves';
import { productionOf, quantity } from '../../../catalogue/terraforming/words';
import { playerOf } from '../../../protocol/state';
import type { TerraformingState } from '../../../protocol/terraforming';
import { type Text } from '../text';

/** "2 plantes", "1 énergie de production". */
export function describeLoss(t: Text, { count, resource, isProduction }: Loss): string {
  return (isProduction ? productionOf : quantity)(t, count, resource);
}

/** The table's name for a victim comes first, as a bot's follows the language. */
export function victimName(
  state: TerraformingState,
  { userId, username }: Fields['victim'],
): string | undefined {
  return playerOf(state, userId)?.username ?? username ?? userId?.toString();
}
