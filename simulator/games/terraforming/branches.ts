import { gain, prod } from '../../../src/catalogue/terraforming/notation';
import { type Effect, RESOURCES } from '../../../src/catalogue/terraforming/vocabulary';
import type { Player } from './state';

/** The options of an effect that is a choice, legal or not. */
export function branchesOf(player: Player, effect: Effect): Effect[][] {
  if (effect.kind === 'either') return effect.branches;
  if (effect.kind === 'liquidate')
    return RESOURCES.map((resource) => [prod({ [resource]: -1 }), gain({ [resource]: 4 })]);
  const lowest = Math.min(...Object.values(player.production));
  return RESOURCES.filter((resource) => player.production[resource] === lowest).map((resource) => [
    prod({ [resource]: 1 }),
  ]);
}
