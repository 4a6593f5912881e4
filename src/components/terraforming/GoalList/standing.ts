import { only } from '../../../catalogue/moves';
import {
  AWARD_COSTS,
  awardPlaces,
  MILESTONE_LIMIT,
  MILESTONE_POINTS,
} from '../../../catalogue/terraforming/figures';
import type { TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { GAME_OVER } from '../../../protocol/state';
import type { TerraformingState } from '../../../protocol/terraforming';

export type GoalFamily = 'objectives' | 'recompenses';

/** OUVERT is a free milestone but a funded award, so each word comes with its meaning. */
const FAMILIES = {
  objectives: {
    limit: MILESTONE_LIMIT,
    takenStatus: 'PRIS',
    free: { word: 'OUVERT', meaning: 'à prendre' },
    closed: 'ne peut plus être pris',
    taken: { word: 'PRIS', meaning: `${MILESTONE_POINTS} PV acquis` },
  },
  recompenses: {
    limit: AWARD_COSTS.length,
    takenStatus: 'OUVERT',
    free: { word: 'DISPO', meaning: 'à financer' },
    closed: 'ne sera pas attribuée',
    taken: { word: 'OUVERT', meaning: 'déjà financée' },
  },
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
): { word: string; meaning: string; isTaken: boolean } {
  const { limit, takenStatus, free, closed, taken } = FAMILIES[family];
  const statuses = state[`${family}Status`] ?? {};
  const isTaken = (status?: string | boolean): boolean => status === true || status === takenStatus;
  if (isTaken(statuses[id])) return { ...taken, isTaken: true };
  const isClosed =
    isOver(state) ||
    state.board?.stage === 'greeneries' ||
    Object.values(statuses).filter(isTaken).length >= limit;
  return { word: free.word, meaning: isClosed ? closed : free.meaning, isTaken: false };
}

/** The user ids of those who win an award, or would if the game ended now. */
export function placesIn(
  state: TerraformingState,
  id: string,
): Record<'first' | 'second', string[]> {
  return awardPlaces(Object.entries(state.recompensesPlayerNumbers?.[id] ?? {}));
}
