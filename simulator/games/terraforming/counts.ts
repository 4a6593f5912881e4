import { sum } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { isCity, neighboursOf } from '../../../src/catalogue/terraforming/maps';
import type {
  Amount,
  Card,
  Counted,
  Modifiers,
  Tag,
} from '../../../src/catalogue/terraforming/vocabulary';
import { inPlay, type Origin, type Player, playerAt, type Terraforming, type Tile } from './state';

export function tagCount(player: Player, tag: Tag): number {
  return player.tags[tag] ?? 0;
}

/** For a card in play, during its owner's action: a wild tag then stands for any. */
export function countsAs({ kind, tags }: Card, tag: Tag): boolean {
  return kind !== 'event' && (tags.includes(tag) || tags.includes('wild'));
}

export function modifiersOf(player: Player): Modifiers[] {
  const modifiers = [];
  for (const { id } of player.played) {
    const { always } = cardOf(id);
    if (always) modifiers.push(always);
  }
  return modifiers;
}

/** The corporation's own rules, from the moment it is chosen. */
export function charterOf(player: Player): Modifiers {
  const id = player.played[0]?.id ?? player.corporations[0];
  return (id === undefined ? undefined : cardOf(id).always) ?? {};
}

export function floatersOf(player: Player): number {
  return sum(
    player.played.map(({ id, resources }) =>
      resources && cardOf(id).holds === 'floater' ? resources : 0,
    ),
  );
}

export interface Estate {
  tiles: number;
  cities: number;
  forests: number;
}

/** What a seat owns, cities away from Mars included. */
export function estateOf(state: Terraforming, seat: number): Estate {
  const colonies = Object.values(state.colonies).filter((owner) => owner === seat).length;
  const estate = { tiles: colonies, cities: colonies, forests: 0 };
  for (const cell in state.tiles) {
    const tile = state.tiles[cell];
    if (tile?.owner !== seat) continue;
    estate.tiles += 1;
    if (isCity(tile)) estate.cities += 1;
    if (tile.type === 'FOREST') estate.forests += 1;
  }
  return estate;
}

export function tilesAround(state: Terraforming, cell: string | undefined): Tile[] {
  return neighboursOf(cell).flatMap((id) => state.tiles[id] ?? []);
}

/** Where a card put its tile. */
export function cellOfCard(state: Terraforming, card: string | undefined): string | undefined {
  return Object.keys(state.tiles).find(
    (cell) => card !== undefined && state.tiles[cell]?.card === card,
  );
}

export function countOf(state: Terraforming, { seat, source }: Origin, what: Counted): number {
  const player = playerAt(state, seat);
  if (Array.isArray(what)) {
    // Once the game is over, tags are counted for points, where a wild one is nothing.
    const wild = state.stage === 'over' ? 0 : tagCount(player, 'wild');
    return sum(what.map((tag) => tagCount(player, tag))) + wild;
  }
  switch (what) {
    case 'marsCities':
      return Object.values(state.tiles).filter(isCity).length;
    case 'cities':
      return countOf(state, { seat }, 'marsCities') + Object.keys(state.colonies).length;
    case 'events':
      return sum(state.players.map((other) => tagCount(other, 'event')));
    case 'opponentsSpace':
      return sum(state.players.map((other) => (other === player ? 0 : tagCount(other, 'space'))));
    case 'here':
      return inPlay(player, source)?.resources ?? 0;
    case 'adjacentOceans':
      return tilesAround(state, cellOfCard(state, source)).filter(({ type }) => type === 'OCEAN')
        .length;
    case 'adjacentCities':
      return tilesAround(state, cellOfCard(state, source)).filter(isCity).length;
  }
}

export function amountOf(state: Terraforming, origin: Origin, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  return Math.floor(countOf(state, origin, amount.per) / amount.every) * amount.each;
}
