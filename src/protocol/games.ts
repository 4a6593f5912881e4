import type { GenericSchema } from 'valibot';
import { HELIOPOLIS_PHASES, heliopolisStateSchema } from './heliopolis';
import { MEGAWATT_PHASES, megawattStateSchema } from './megawatt';
import { SEVEN_WONDERS_PHASES, sevenWondersStateSchema } from './sevenWonders';
import { TERRAFORMING_PHASES, terraformingStateSchema } from './terraforming';
import { agesStateSchema, THROUGH_THE_AGES_PHASES } from './throughTheAges';

export const GAME_KEYS = [
  'terraforming',
  'megawatt',
  'sevenWonders',
  'heliopolis',
  'throughTheAges',
] as const;

/** A key that `defineGame` has accepted has this type too. */
export type GameKey = (typeof GAME_KEYS)[number];

export function isGameKey(key: string): key is GameKey {
  return (GAME_KEYS as readonly string[]).includes(key);
}

export interface GameProtocol {
  /** The phases between INTRO and GAME_OVER. */
  phases: readonly string[];
  stateSchema: GenericSchema;
}

export const PROTOCOLS: Record<GameKey, GameProtocol> = {
  terraforming: { phases: TERRAFORMING_PHASES, stateSchema: terraformingStateSchema },
  heliopolis: { phases: HELIOPOLIS_PHASES, stateSchema: heliopolisStateSchema },
  megawatt: { phases: MEGAWATT_PHASES, stateSchema: megawattStateSchema },
  throughTheAges: { phases: THROUGH_THE_AGES_PHASES, stateSchema: agesStateSchema },
  sevenWonders: { phases: SEVEN_WONDERS_PHASES, stateSchema: sevenWondersStateSchema },
};
