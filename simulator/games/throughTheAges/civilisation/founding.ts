import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import {
  BLUE_BANK,
  STARTING_GOVERNMENT,
  STARTING_WORKERS,
  YELLOW_BANK,
} from '../../../../src/catalogue/throughTheAges/figures';
import type { PlayerIdentity } from '../../../engine/state';
import type { Player } from '../state';

const IDLE_WORKERS = 1;

export function newPlayer({ userId, username }: PlayerIdentity): Player {
  const { civilActions = 0, militaryActions = 0 } =
    cardOf(STARTING_GOVERNMENT, 'government').stats ?? {};
  const workers = IDLE_WORKERS + sum(Object.values(STARTING_WORKERS));
  return {
    userId,
    username,
    culture: 0,
    cultureFrom: {},
    science: 0,
    workers: { ...STARTING_WORKERS },
    idleWorkers: IDLE_WORKERS,
    yellowBank: YELLOW_BANK,
    blueBank: BLUE_BANK,
    stock: {},
    tokens: { yellowTokens: YELLOW_BANK + workers, blueTokens: BLUE_BANK },
    actions: { civilActions, militaryActions },
    pools: {},
    granted: { civilActions, militaryActions, yellowTokens: 0, blueTokens: 0 },
    government: STARTING_GOVERNMENT,
    specials: [],
    wonders: [],
    colonies: [],
    civilHand: [],
    militaryHand: [],
    leaderLevels: [],
    bidsMade: 0,
  };
}
