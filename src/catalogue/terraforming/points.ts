/** The points that a player would score if the game ended now, from what everyone sees. */
import type { ListedCard, TerraformingBoard, TerraformingState } from '../../protocol/terraforming';
import { sum } from '../lists';
import { findCard } from './cards';
import { AWARD_POINTS, awardPlaces, MILESTONE_POINTS } from './figures';
import { isCity, neighboursOf } from './maps';
import type { Counted } from './vocabulary';

/** The solo game has no milestone or award. */
export type Points = Record<'rating' | 'forests' | 'cities' | 'cards', number> &
  Partial<Record<'milestones' | 'awards', number>>;

/** The types of the tiles beside a cell. */
export function typesAround({ tiles }: TerraformingBoard, cell: string | undefined): string[] {
  return neighboursOf(cell).flatMap((id) => tiles[id]?.type ?? []);
}

export const forestsAround = (board: TerraformingBoard, cell: string): number =>
  typesAround(board, cell).filter((type) => type === 'FOREST').length;

function countFor(board: TerraformingBoard, owner: string, card: ListedCard, per: Counted): number {
  if (Array.isArray(per)) {
    const tags = board.players.find(({ userId }) => userId === owner)?.tags;
    return sum(per.map((tag) => tags?.[tag] ?? 0));
  }
  if (per === 'here') return card.resources ?? 0;
  if (per === 'cities')
    return Object.values(board.tiles).filter(isCity).length + Object.keys(board.colonies).length;
  // A special tile is named after its card.
  const own = String(card.value).toUpperCase().replaceAll('-', '_');
  const cell = Object.keys(board.tiles).find((id) => board.tiles[id]?.type === own);
  return typesAround(board, cell).filter((type) =>
    per === 'adjacentOceans' ? type === 'OCEAN' : isCity({ type }),
  ).length;
}

function cardPoints(board: TerraformingBoard, owner: string, card: ListedCard): number {
  const { points = 0, pointsCap = Infinity } = findCard(card.value) ?? {};
  if (typeof points === 'number') return points;
  const count = countFor(board, owner, card, points.per);
  return Math.min(pointsCap, Math.floor(count / points.every) * points.each);
}

export function pointsOf(
  state: TerraformingState,
  board: TerraformingBoard,
  owner: string,
): Points {
  const tiles = Object.entries(board.tiles).filter(([, tile]) => tile.owner === owner);
  const awards = Object.keys(board.awards).map((id) => {
    const measures = state.recompensesPlayerNumbers?.[id] ?? {};
    const { first, second } = awardPlaces(Object.entries(measures));
    if (first.includes(owner)) return AWARD_POINTS.first;
    return second.includes(owner) ? AWARD_POINTS.second : 0;
  });
  const cards = (state.played?.[owner] ?? []).map((card) =>
    cardPoints(board, owner, typeof card === 'object' ? card : { value: card }),
  );
  return {
    rating: board.players.find(({ userId }) => userId === owner)?.rating ?? 0,
    ...(!board.lastGeneration && {
      milestones:
        Object.values(board.milestones).filter((id) => id === owner).length * MILESTONE_POINTS,
      awards: sum(awards),
    }),
    forests: tiles.filter(([, { type }]) => type === 'FOREST').length,
    cities: sum(tiles.map(([cell, tile]) => (isCity(tile) ? forestsAround(board, cell) : 0))),
    cards: sum(cards),
  };
}
