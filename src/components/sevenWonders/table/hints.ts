// What the table tells of a build beyond its price. None of it decides what may be chosen.
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { effectsOf, nextStageOf, type Place } from '../../../catalogue/sevenWonders/city';
import type { Resource, Side } from '../../../catalogue/sevenWonders/effects';
import { scoreOf, totalScore } from '../../../catalogue/sevenWonders/score';
import type { City } from '../../../protocol/sevenWonders';
import type { Build } from '../view';

/** One entry per unit made each turn, listing what that unit may be. */
export type Units = readonly (readonly Resource[])[];

export const productionOf = (city: City): Units =>
  effectsOf(city).flatMap(({ makes }) => makes ?? []);

/** Each shortest list of what is left of a cost, once `units` have been spent on it. */
function shortfalls(cost: readonly Resource[], [unit, ...others]: Units): (readonly Resource[])[] {
  if (!unit) return [cost];
  const uses = unit.map((resource) => cost.indexOf(resource)).filter((index) => index >= 0);
  if (uses.length === 0) return shortfalls(cost, others);
  const all = uses.flatMap((used) =>
    shortfalls(
      cost.filter((_resource, index) => index !== used),
      others,
    ),
  );
  const least = Math.min(...all.map(({ length }) => length));
  return all.filter(({ length }) => length === least);
}

export const lacking = (city: City, cost: readonly Resource[]): readonly Resource[] =>
  shortfalls(cost, productionOf(city))[0] ?? [];

/** What a build draws on in each city: resources to buy from a neighbour, or my card that chains. */
export interface Drawn {
  resources: readonly Resource[];
  cards: readonly string[];
}

export function drawnOn(mine: City, build: Build, where: Side | 'city'): Drawn | undefined {
  const card = findCard(build.card.idname);
  if (where === 'city')
    return build.free === 'FREE_CHAINAGE'
      ? { resources: [], cards: card?.freeWith ?? [] }
      : undefined;
  if (build.payment[where] === 0) return undefined;
  const cost = (build.kind === 'stage' ? nextStageOf(mine) : card)?.cost ?? [];
  return { resources: shortfalls(cost, productionOf(mine)).flat(), cards: [] };
}

/** The points that a card would add to a city as things stand, coins aside. */
export function worthOf(place: Place, id: unknown): number {
  const card = findCard(id);
  if (!card) return 0;
  const pile = card.color === 'leader' ? 'leaders' : 'cards';
  const city = { ...place.city, [pile]: [...place.city[pile], card.id] };
  return totalScore(scoreOf({ ...place, city })) - totalScore(scoreOf(place));
}
