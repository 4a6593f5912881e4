import { COLOR_NAMES, type ColorName } from '../protocol/colors';
import type { GameKey } from '../protocol/games';

export interface GameFacts {
  title: string;
  minSeats: number;
  maxSeats: number;
  colors: readonly ColorName[];
  /** Served from a written recording: never rated, and not counted in history. */
  preview?: boolean;
}

const SIX_COLORS = COLOR_NAMES.slice(0, 6);

export const GAMES: Record<GameKey, GameFacts> = {
  terraforming: { title: 'Terraforming', minSeats: 2, maxSeats: 4, colors: SIX_COLORS },
  megawatt: { title: 'Megawatt', minSeats: 2, maxSeats: 4, colors: COLOR_NAMES },
  sevenWonders: { title: '7 Wonders', minSeats: 3, maxSeats: 7, colors: COLOR_NAMES },
  heliopolis: { title: 'Heliopolis', minSeats: 2, maxSeats: 6, colors: SIX_COLORS },
  throughTheAges: {
    title: 'Through the Ages',
    minSeats: 2,
    maxSeats: 4,
    colors: COLOR_NAMES,
    preview: true,
  },
};

export const COLOR_LABELS: Record<ColorName, string> = {
  red: 'rouge',
  green: 'vert',
  blue: 'bleu',
  yellow: 'jaune',
  magenta: 'magenta',
  cyan: 'cyan',
  orange: 'orange',
  white: 'blanc',
};
