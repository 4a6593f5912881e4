import type { TerraformingAction } from '../../../../src/protocol/terraforming';

/** A move as a bot sees it before any rollout. */
export interface Choice {
  action: TerraformingAction;
  /** The highest is played first. */
  rank: number;
}
