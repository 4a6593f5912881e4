import type { GameKey } from '../protocol/games';
import type { GameDefinition, ScoreUnit } from './definition';
import { heliopolis } from './heliopolis/definition';
import { megawatt } from './megawatt/definition';
import { sevenWonders } from './sevenWonders/definition';
import { terraforming } from './terraforming/definition';
import { throughTheAges } from './throughTheAges/definition';

/** The five games, and those that were introduced. */
export const GAMES: Record<GameKey, GameDefinition> = {
  terraforming,
  megawatt,
  sevenWonders,
  heliopolis,
  throughTheAges,
};

/** Whether a game has a definition here. `isGameKey` knows only Tablée's own. */
export const isKnownGame = (key: string): key is GameKey => Object.hasOwn(GAMES, key);

/** Makes a game from outside known to the screens or the server. Listing it is the host's choice. */
export function introduceGame(definition: GameDefinition & { key: GameKey }): void {
  GAMES[definition.key] = definition;
}

/** A game that the catalogue lacks counts points. */
export function scoreUnitOf(gamekey: string): ScoreUnit {
  return (isKnownGame(gamekey) ? GAMES[gamekey].scoreUnit : undefined) ?? 'points';
}
