import { at, sum } from '../../../src/catalogue/lists';
import { cardOf, isProject } from '../../../src/catalogue/terraforming/cards';
import { estateOf, tagCount } from './counts';
import { measureOf } from './goals';
import { playerAt, type Terraforming } from './state';

/** What is kept of a seat's finished game. */
export interface TerraformingStatistics {
  /** The corporation's id. */
  corporation: string;
  /** The ids of the project cards played, events included. */
  cards: string[];
  /** The final terraform rating (NT). */
  rating: number;
  /** The final values for four awards of Tharsis, whether or not they were funded or in play. */
  banker: number;
  scientist: number;
  thermalist: number;
  miner: number;
  /** Every resource put on a card during the game, even if spent later ("Zigouigoui"). */
  cardResources: number;
  /** The tags in play. Events have none. */
  tags: number;
  /** Tiles owned. They and the cities include cities away from Mars. */
  tiles: number;
  cities: number;
  forests: number;
  generations: number;
}

export function statistics(state: Terraforming, seat: number): TerraformingStatistics {
  const player = playerAt(state, seat);
  return {
    corporation: at(player.played, 0).id,
    cards: player.played.map(({ id }) => id).filter((id) => isProject(cardOf(id))),
    rating: player.rating,
    banker: measureOf(state, seat, 'BANQUIER'),
    scientist: measureOf(state, seat, 'SCIENTIFIQUE'),
    thermalist: measureOf(state, seat, 'THERMALISTE'),
    miner: measureOf(state, seat, 'MINEUR'),
    cardResources: player.resourcesStored,
    tags: sum(Object.values(player.tags)) - tagCount(player, 'event'),
    ...estateOf(state, seat),
    generations: state.generation,
  };
}
