import type { ColorName } from '../protocol/colors';
import { type GameKey, isGameKey } from '../protocol/games';
import type { GameDefinition, ScoreUnit } from './definition';
import { heliopolis } from './heliopolis/definition';
import { megawatt } from './megawatt/definition';
import { sevenWonders } from './sevenWonders/definition';
import { terraforming } from './terraforming/definition';
import { throughTheAges } from './throughTheAges/definition';

export const GAMES: Record<GameKey, GameDefinition> = {
  terraforming,
  megawatt,
  sevenWonders,
  heliopolis,
  throughTheAges,
};

const POINTS: ScoreUnit = {
  en: { one: 'point', many: 'points' },
  fr: { one: 'point', many: 'points' },
};

/** A game that the catalogue lacks counts points. */
export function scoreUnitOf(gamekey: string): ScoreUnit {
  return (isGameKey(gamekey) ? GAMES[gamekey].scoreUnit : undefined) ?? POINTS;
}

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
