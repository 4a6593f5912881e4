import { only } from '../../../catalogue/moves';
import { AWARD_COSTS, awardPlaces, MILESTONE_LIMIT } from '../../../catalogue/terraforming/figures';
import type { TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { GAME_OVER } from '../../../protocol/state';
import type { TerraformingState } from '../../../protocol/terraforming';

export type GoalFamily = 'objectives' | 'recompenses';

/** On the wire, OUVERT is a free milestone but a funded award. */
const FAMILIES = {
  objectives: { limit: MILESTONE_LIMIT, takenStatus: 'PRIS' },
  recompenses: { limit: AWARD_COSTS.length, takenStatus: 'OUVERT' },
};

/** The offers of a family, by the id of their goal. */
export function goalOffers(
  offers: readonly TerraformingOffer[],
  family: GoalFamily,
): Map<string, TerraformingOffer<'milestone' | 'award'>> {
  return family === 'objectives'
    ? new Map(only(offers, 'milestone').map((offer) => [offer.milestone, offer]))
    : new Map(only(offers, 'award').map((offer) => [offer.award, offer]));
}

export const isOver = ({ state }: TerraformingState): boolean => state === GAME_OVER;

export function statusOf(
  state: TerraformingState,
  family: GoalFamily,
  id: string,
): 'free' | 'closed' | 'taken' {
  const { limit, takenStatus } = FAMILIES[family];
  const statuses = state[`${family}Status`] ?? {};
  const isTaken = (status?: string | boolean): boolean => status === true || status === takenStatus;
  if (isTaken(statuses[id])) return 'taken';
  const isClosed =
    isOver(state) ||
    state.board?.stage === 'greeneries' ||
    Object.values(statuses).filter(isTaken).length >= limit;
  return isClosed ? 'closed' : 'free';
}

/** The user ids of those who win an award, or would if the game ended now. */
export function placesIn(
  state: TerraformingState,
  id: string,
): Record<'first' | 'second', string[]> {
  return awardPlaces(Object.entries(state.recompensesPlayerNumbers?.[id] ?? {}));
}
