import type { ColorName } from '../protocol/colors';
import type { OptionSchema } from './options';

/** What a score counts. Each has a message `score.<unit>` among the common ones. */
export type ScoreUnit = 'points' | 'cities';

/** What a game calls a round. */
export type RoundUnit = 'round' | 'turn' | 'generation';

type Hex = `#${string}`;

export interface ThemeColors {
  bg: Hex;
  surface: Hex;
  raised: Hex;
  /** Secondary text. */
  muted: Hex;
  accent: Hex;
  /** The edge under an accented button. */
  lip: Hex;
}

export interface ThemeDefinition {
  colors: ThemeColors;
  titles: 'serif' | 'sans';
}

export type Sky = 'ember' | 'rose' | 'sand' | 'olive' | 'leaf' | 'teal' | 'azure' | 'violet';
export type Terrain = 'hills' | 'mesas' | 'city' | 'dunes';

/** A landscape, and the addresses of the silhouettes that stand in it. */
export interface Art {
  sky: Sky;
  terrain?: Terrain;
  subject: string;
  left?: string;
  right?: string;
}

export interface Credit {
  /** The title of the game that is adapted, when it is another. */
  original?: string;
  designers: string[];
}

/** All that the portal, the frame and the tables know of a game without loading it. */
export interface GameDefinition {
  title: string;
  minSeats: number;
  maxSeats: number;
  colors: readonly ColorName[];
  theme: ThemeDefinition;
  /** A function, since `gameIcon` only works in what Vite builds, and the simulator reads this too. */
  art?: () => Art;
  /** For an adaptation: whose game it is, for the legal notice. */
  credit?: Credit;
  /** What a host may choose for a table. */
  options?: OptionSchema;
  /** About how long a game lasts. */
  minutes?: number;
  /** Points by default. */
  scoreUnit?: ScoreUnit;
  roundUnit?: RoundUnit;
}
