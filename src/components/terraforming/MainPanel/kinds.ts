import type { TerraformingState } from '../../../protocol/terraforming';
import type { TerraformingPanelProps } from '../view';

/** The kind of action behind each entry of the turn menu. */
export const KINDS = {
  cards: 'ActionCard',
  activations: 'ActionActivateCard',
  heat: 'ActionChauffer',
  plant: 'ActionPlanter',
  projects: 'ActionStandardProject',
  sell: 'ActionVenteDeBrevet',
  milestones: 'ActionObjectif',
  awards: 'ActionRecompense',
  pass: 'ActionPass',
} as const;

export type SubScreen = 'cards' | 'activations' | 'projects' | 'sell' | 'goals';

export interface SubScreenProps extends TerraformingPanelProps {
  onBack: () => void;
}

/** After an action, Passer ends the turn but not the generation. */
export function endsTurnOnly({ board }: TerraformingState): boolean {
  return board?.stage === 'actions' && board.actionsTaken > 0;
}
