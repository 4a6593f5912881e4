import { sum } from '../../../src/catalogue/lists';
import { SCALES } from '../../../src/catalogue/terraforming/figures';
import {
  entriesOf,
  type Parameter,
  type Requirement,
} from '../../../src/catalogue/terraforming/vocabulary';
import { countOf, estateOf, floatersOf, modifiersOf, tagCount } from './counts';
import { type Favour, type Player, playerAt, type Terraforming } from './state';

/** By how much a seat may miss a requirement on a parameter. */
export function slackOn(player: Player, parameter: Parameter, favour: Favour): number {
  const own = modifiersOf(player).map(
    ({ slack = 0, venusSlack = 0 }) => slack + (parameter === 'venus' ? venusSlack : 0),
  );
  return (sum(own) + (favour.slack ?? 0) + (player.nextCard?.slack ?? 0)) * SCALES[parameter].step;
}

function hasTags(player: Player, tags: Requirement['tags']): boolean {
  const missing = entriesOf(tags).map(([tag, count]) => Math.max(0, count - tagCount(player, tag)));
  return sum(missing) <= tagCount(player, 'wild');
}

function owned(
  state: Terraforming,
  seat: number,
  what: NonNullable<Requirement['owns']>[0],
): number {
  switch (what) {
    case 'greeneries':
      return estateOf(state, seat).forests;
    case 'cities':
      return countOf(state, { seat }, 'cities');
    case 'floaters':
      return floatersOf(playerAt(state, seat));
    case 'rating':
      return playerAt(state, seat).rating;
  }
}

export function meets(
  state: Terraforming,
  seat: number,
  { min, max, tags, production, owns }: Requirement,
  favour: Favour,
): boolean {
  const player = playerAt(state, seat);
  const isWithin = (bounds: Requirement['min'], side: 1 | -1): boolean =>
    entriesOf(bounds).every(([parameter, bound]) => {
      const gap = side * (bound - state.parameters[parameter]);
      return gap <= 0 || gap <= slackOn(player, parameter, favour);
    });
  return (
    (!min || isWithin(min, 1)) &&
    (!max || isWithin(max, -1)) &&
    (!tags || hasTags(player, tags)) &&
    (!production || player.production[production] > 0) &&
    (!owns || owned(state, seat, owns[0]) >= owns[1])
  );
}
