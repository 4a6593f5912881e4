import type { TerraformingOffer } from '../../../catalogue/terraforming/moves';
import type { TerraformingState } from '../../../protocol/terraforming';
import type { TerraformingPanelProps } from '../view';

export type SubScreen = 'cards' | 'activations' | 'projects' | 'sell' | 'goals';

/** A panel's props, with its actions already read. */
export interface TurnProps extends Omit<TerraformingPanelProps, 'actions'> {
  offers: TerraformingOffer[];
}

export interface SubScreenProps extends TurnProps {
  onBack: () => void;
}

/** After an action, Passer ends the turn but not the generation. */
export function endsTurnOnly({ board }: TerraformingState): boolean {
  return board?.stage === 'actions' && board.actionsTaken > 0;
}
