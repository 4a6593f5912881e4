import { type Goals, goalsFor } from '../../catalogue/megawatt/figures';
import { bestOutput } from '../../catalogue/megawatt/fuel';
import type { MegawattPlayer, MegawattState } from '../../protocol/megawatt';
import { myPosition } from '../frame/players';
import { type Text } from './text';
import { ageOf, type MegawattViewProps } from './view';

export function goalsOf({ board }: MegawattState): Goals {
  return goalsFor(board?.players.length ?? 2, board?.forBeginners);
}

/** The sizes of network that are still to be reached, in words. */
export function goalsAhead(t: Text, state: MegawattState): string {
  const { step2Cities, endCities } = goalsOf(state);
  return step2Cities && ageOf(state) === 1
    ? t('board.thresholds', { step2Cities, endCities })
    : t('board.end', { endCities });
}

/** The size of network that ends the game. A server that sends no board may have another. */
export function endCitiesOf(state: MegawattState): number | undefined {
  return state.board && goalsOf(state).endCities;
}

/** What a player would score now, with `added` more cities. */
export function powered({ cities, plants, fuel }: MegawattPlayer, added = 0): number {
  return Math.min(cities.length + added, bestOutput(plants, fuel));
}

export interface Ending {
  warning: string;
  /** How the viewer would then stand. */
  outlook: string;
}

/** What to tell a builder for whom the game would end this round, with `added` more cities. */
export function endingWith(t: Text, view: MegawattViewProps, added: number): Ending | undefined {
  const me = myPosition(view);
  const endCities = endCitiesOf(view.state);
  const players = view.state.board?.players ?? [];
  if (!me || !endCities) return undefined;
  const isReached = players.some(({ cities }) => cities.length >= endCities);
  if (!isReached && me.cities.length + added < endCities) return undefined;
  const best = Math.max(...players.filter((other) => other !== me).map((rival) => powered(rival)));
  return {
    warning: isReached ? t('ending.lastRound') : t('ending.yours', { count: endCities }),
    outlook: t('ending.outlook', { mine: powered(me, added), best }),
  };
}
