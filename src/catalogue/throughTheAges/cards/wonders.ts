import type { Level, Powers, Wonder } from '../vocabulary';
import { gain, printed } from './printing';

type Details = Powers & Pick<Wonder, 'effects' | 'mourningDiscount'>;

function wonder(id: string, level: Level, stages: number[], details: Details): Wonder {
  return { kind: 'wonder', ...printed(id, level), stages, ...details };
}

/** What replaces the powers of a ruined wonder. */
export const RUIN: Powers = { stats: { culture: 2 } };

export const WONDERS = [
  wonder('pyramids', 0, [3, 2, 1], { stats: { civilActions: 1 } }),
  wonder('hanging-gardens', 0, [2, 2, 2], { stats: { culture: 1, happiness: 2 } }),
  wonder('colossus', 0, [3, 3], { stats: { strength: 2, colonisation: 1 } }),
  wonder('library-of-alexandria', 0, [1, 4, 1], {
    stats: { culture: 1, science: 1, handLimits: 1 },
  }),

  wonder('great-wall', 1, [2, 2, 3, 2], {
    stats: { culture: 1, happiness: 1 },
    bonuses: [{ stats: { strength: 1 }, per: 'infantryAndArtillery' }],
  }),
  wonder('st-peters-basilica', 1, [4, 4], {
    stats: { culture: 2, happiness: 1 },
    traits: { spreadsJoy: true },
  }),
  wonder('universitas-carolina', 1, [3, 3, 3], { stats: { culture: 1, science: 2 } }),
  wonder('taj-mahal', 1, [2, 4, 2], { stats: { culture: 3, blueTokens: 1 }, mourningDiscount: 2 }),

  wonder('transcontinental-railroad', 2, [3, 3, 3, 3], {
    stats: { strength: 4 },
    traits: { doublesMine: true },
  }),
  wonder('eiffel-tower', 2, [3, 7, 3], { stats: { culture: 4, happiness: 1 } }),
  wonder('kremlin', 2, [4, 4, 4], {
    stats: { culture: 2, civilActions: 1, militaryActions: 1, happiness: -1 },
  }),
  wonder('ocean-liner-service', 2, [4, 2, 2, 4], {
    ability: { phase: 'actions', effects: [gain({ population: 1 })] },
  }),

  wonder('fast-food-chains', 3, [4, 4, 4, 4], {
    effects: [
      gain({ culture: 2 }, 'farmsAndMines'),
      gain({ culture: 1 }, 'urbanBuildingsAndUnits'),
    ],
  }),
  wonder('first-space-flight', 3, [1, 2, 4, 9], {
    effects: [gain({ culture: 1 }, 'technologyLevels')],
  }),
  wonder('hollywood', 3, [5, 6, 5], {
    effects: [gain({ culture: 2 }, 'theaterAndLibraryCulture')],
  }),
  wonder('internet', 3, [2, 3, 4, 3, 2], { effects: [gain({ culture: 1 }, 'urbanOutput')] }),
];
