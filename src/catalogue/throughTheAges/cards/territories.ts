import type { Goods } from '../../../protocol/throughTheAges';
import type { Level, Stats, Territory } from '../vocabulary';
import { reprinted } from './printing';

function territory(sort: string, level: Level, stats: Stats, gain: Goods): Territory {
  return { kind: 'territory', ...reprinted(`${sort}-territory`, level), stats, gain };
}

export const TERRITORIES = [
  territory('developed', 1, { yellowTokens: 1, blueTokens: 1 }, { science: 3 }),
  territory('developed', 2, { yellowTokens: 2, blueTokens: 2 }, { science: 5 }),
  territory('historic', 1, { happiness: 1 }, { culture: 6 }),
  territory('historic', 2, { happiness: 2 }, { culture: 11 }),
  territory('inhabited', 1, { yellowTokens: 2 }, { population: 1 }),
  territory('inhabited', 2, { yellowTokens: 3 }, { population: 2 }),
  territory('strategic', 1, { strength: 2 }, { militaryCards: 3 }),
  territory('strategic', 2, { strength: 4 }, { militaryCards: 5 }),
  territory('vast', 1, { yellowTokens: 3, blueTokens: -1 }, { food: 3 }),
  territory('vast', 2, { yellowTokens: 4, blueTokens: -1 }, { food: 4 }),
  territory('wealthy', 1, { blueTokens: 3 }, { resources: 5 }),
  territory('wealthy', 2, { blueTokens: 4 }, { resources: 9 }),
];
