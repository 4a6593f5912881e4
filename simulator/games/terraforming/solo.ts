/** The game of one seat: its length, its goal, and its neutral rival. */
import { parametersOf, stepsLeft } from '../../../src/catalogue/terraforming/figures';
import { cellsOf, isCity, isNeutral } from '../../../src/catalogue/terraforming/maps';
import { either, gain } from '../../../src/catalogue/terraforming/notation';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { entriesOf } from '../../../src/catalogue/terraforming/vocabulary';
import type { MapName } from '../../../src/protocol/terraforming';
import { note } from '../../engine/journal';
import { pick, type Random } from '../../engine/random';
import { doNext, isSolo, type Task, type Terraforming } from './state';
import { announce } from './triggers';

export const SOLO_RATING = 14;
const GENERATIONS = { withPrelude: 12, withoutPrelude: 14 };
const NEUTRAL_CITIES = 2;

/** Undefined when there are several players. */
export function lastGenerationOf(state: Terraforming): number | undefined {
  if (!isSolo(state)) return undefined;
  return state.options.prelude ? GENERATIONS.withPrelude : GENERATIONS.withoutPrelude;
}

export function isSoloGoalMet({ options, parameters }: Terraforming): boolean {
  return parametersOf({ withoutVenus: !options.venus }).every(
    (parameter) => stepsLeft(parameter, parameters[parameter]) === 0,
  );
}

/** Cities that do not touch, each with a greenery beside it, all on plain land. */
export function neutralTiles(map: MapName, random: Random): Terraforming['tiles'] {
  const tiles: Terraforming['tiles'] = {};
  for (let left = NEUTRAL_CITIES; left > 0; left--) {
    const free = cellsOf(map).filter(({ id, terrain }) => terrain === 'land' && !tiles[id]);
    const isFree = (cell: string): boolean => free.some(({ id }) => id === cell);
    const city = pick(
      random,
      free.filter(
        ({ neighbours }) => neighbours.some(isFree) && !neighbours.some((id) => isCity(tiles[id])),
      ),
    );
    tiles[city.id] = { type: 'CITY' };
    tiles[pick(random, city.neighbours.filter(isFree))] = { type: 'FOREST' };
  }
  return tiles;
}

/** A corporation that is paid for anyone's cities is paid for these. */
export function announceNeutralCities(draft: Terraforming): void {
  for (const tile of Object.values(draft.tiles))
    if (isNeutral(tile) && isCity(tile)) announce(draft, null, 'marsCity');
}

/** The neutral rival has whatever is asked of it, so an attack needs no victim. */
export function attackNeutral(
  draft: Terraforming,
  task: Task<'take' | 'cutProduction' | 'remove'>,
): void {
  const { seat, step } = task;
  if (step.kind === 'take')
    note(draft, seat, say('takesFromNeutral', { amount: [1, step.resource] }));
  else if (step.kind === 'cutProduction')
    note(draft, seat, say('cutsNeutral', { amount: [step.count, step.resource] }));
  else if (step.steals)
    doNext(draft, task, [
      either(...entriesOf(step.goods).map(([thing, count]) => [gain({ [thing]: count })])),
    ]);
}
