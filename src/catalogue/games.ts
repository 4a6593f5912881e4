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

/** A game that the catalogue lacks counts points. */
export function scoreUnitOf(gamekey: string): ScoreUnit {
  return (isGameKey(gamekey) ? GAMES[gamekey].scoreUnit : undefined) ?? 'points';
}
