import { type GameChoice, gamesOf } from './games/chosen';
import { appIn, builtApp } from './http/builtApp';
import type { SimulatorOptions } from './simulator';

export interface Site {
  /** In the lobby's order. Tablée's five by default. */
  games?: readonly GameChoice[];
  /** The folder of an app built with `createApp`. Tablée's own by default, which draws only its five. */
  app?: string;
}

export function optionsOf({ games, app }: Site): SimulatorOptions {
  return { games: gamesOf(games), frontend: app === undefined ? builtApp : appIn(app) };
}
