import type { GenericSchema } from 'valibot';
import type { GameKey } from './games';
import { MEGAWATT_PHASES, megawattStateSchema } from './megawatt';
import { TERRAFORMING_PHASES, terraformingStateSchema } from './terraforming';

export interface GameProtocol {
  /** The phases between INTRO and GAME_OVER. */
  phases: readonly string[];
  stateSchema: GenericSchema;
}

export const PROTOCOLS: Partial<Record<GameKey, GameProtocol>> = {
  terraforming: { phases: TERRAFORMING_PHASES, stateSchema: terraformingStateSchema },
  megawatt: { phases: MEGAWATT_PHASES, stateSchema: megawattStateSchema },
};
