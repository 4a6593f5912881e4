// The games' ladders, and Terraforming's statistics. Times are milliseconds; null means that nothing is known.

export interface LadderEntry {
  _id: string;
  username: string;
  ELO: number;
  nbGame: number;
  /** Added: sample games count in this rating. */
  sample?: boolean;
}

export interface LadderAnswer {
  results: LadderEntry[];
  /** Added, for a call with a `limit`: whether it left some out. */
  hasMore?: boolean;
  /** Added, likewise: the caller's own line, if they are rated. */
  own?: LadderEntry & { position: number };
}

export const RECORD_NAMES = [
  'maxPoints',
  'minPoints',
  'maxNt',
  'maxBanquier',
  'maxScientific',
  'maxThermalist',
  'maxMiner',
  'maxZigouigoui',
  'mostPlayedCards',
  'quickestPlayer',
  'slowestPlayer',
] as const;
export type RecordName = (typeof RECORD_NAMES)[number];

export interface HeldRecord {
  username: string | null;
  value: number | null;
}

/** The id of each card and corporation that an answer names, by that name. */
export type CardIds = Record<string, string>;

export interface GeneralStats {
  nbGames: number;
  userMostGameUsername: string | null;
  userMostGameNbGame: number;
  userMostWinsUsername: string | null;
  userMostWinsNbGame: number;
  corpoMostGameCorpo: string | null;
  corpoMostGameNbGame: number;
  /** The name of a corporation. */
  corpoMostWinsUsername: string | null;
  corpoMostWinsNbGame: number;
  users: { username: string; userId: string }[];
  /** Added, for a call with a `limit`: whether it left some users out. */
  hasMore?: boolean;
  playerStats: Record<RecordName, HeldRecord>;
  otherStats: {
    totalTime: number | null;
    shortestGame: number | null;
    longestGame: number | null;
    totalNbForest: number;
    totalNbCity: number;
  };
  /** Added: sample games count in these figures. */
  sample?: boolean;
  /** Added: lets a reader see the names in another language. */
  cardIds?: CardIds;
}

/** What has a `best…` and a `last…` value. */
export const FEATS = ['Score', 'NT', 'Banquier', 'Scientifique', 'Miner', 'Thermalist'] as const;
export type Feat = (typeof FEATS)[number];

/** What has a `total…` and a `last…` value. */
export const COUNTS = [
  'CardPlayed',
  'Zigouigoui',
  'Badges',
  'NT',
  'Tiles',
  'City',
  'Forest',
] as const;
export type Count = (typeof COUNTS)[number];

export interface CorporationResults {
  nbPlayed: number;
  nbWin: number;
}

export interface RatingPoint {
  time: number;
  ELO: number;
}

export interface UserStats {
  global: {
    nbGames: number;
    /** Added: those that the player did not leave, which the totals are made of. */
    nbCompleted?: number;
    nbWins: number;
    averagePosition: number | null;
    averageTime: number | null;
    totalTimeInGame: number | null;
  };
  other: {
    mostPlayedCorpos: string | null;
    numberPlayedCorpos: number;
    totalPlayableCorpos: number;
    mostPlayedCard: string | null;
    numberPlayedCard: number;
    numberPlayableCards: number;
  };
  best: Record<`${'best' | 'last'}${Feat}`, number | null>;
  last: Record<`last${Count}`, number | null>;
  total: Record<`total${Count}`, number>;
  /** By the corporation's name. */
  corpos: Record<string, CorporationResults>;
  cards: { name: string; count: number }[];
  /** Added: the rating after each of the latest rated games, oldest first. */
  ratings?: RatingPoint[];
  /** Added: lets a reader see the names in another language. */
  cardIds?: CardIds;
}
