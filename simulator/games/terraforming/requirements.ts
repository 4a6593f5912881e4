import { sum } from '../../../src/catalogue/lists';
import { SCALES } from '../../../src/catalogue/terraforming/figures';
import {
  entriesOf,
  type Parameter,
  type Requirement,
} from '../../../src/catalogue/terraforming/vocabulary';
import { countOf, estateOf, floatersOf, modifiersOf, tagCount } from './counts';
import { type Favour, playerAt, type Terraforming } from './state';

export function meets(
  state: Terraforming,
  seat: number,
  requirement: Requirement,
  favour: Favour,
): boolean {
  const player = playerAt(state, seat);
  const { min, max, tags, production, owns } = requirement;
  const slack = (parameter: Parameter): number => {
    const own = modifiersOf(player).map(
      (always) => (always.slack ?? 0) + (parameter === 'venus' ? (always.venusSlack ?? 0) : 0),
    );
    return (
      (sum(own) + (favour.slack ?? 0) + (player.nextCard?.slack ?? 0)) * SCALES[parameter].step
    );
  };
  const owned = {
    greeneries: () => estateOf(state, seat).forests,
    cities: () => countOf(state, { seat }, 'cities'),
    floaters: () => floatersOf(player),
    rating: () => player.rating,
  };
  const missingTags = sum(
    entriesOf(tags).map(([tag, count]) => Math.max(0, count - tagCount(player, tag))),
  );
  return (
    entriesOf(min).every(
      ([parameter, value]) => state.parameters[parameter] + slack(parameter) >= value,
    ) &&
    entriesOf(max).every(
      ([parameter, value]) => state.parameters[parameter] - slack(parameter) <= value,
    ) &&
    missingTags <= tagCount(player, 'wild') &&
    (!production || player.production[production] > 0) &&
    (!owns || owned[owns[0]]() >= owns[1])
  );
}
