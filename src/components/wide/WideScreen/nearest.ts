interface Point {
  x: number;
  y: number;
}

export const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Straying sideways counts for more than going far, so that a row is followed to its end. */
const STRAYING = 3;

/** The index of the nearest point in a direction, or -1. */
export function nearest(from: Point, direction: Point, points: readonly Point[]): number {
  const costs = points.map(({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x);
    return ahead > 1 ? ahead + STRAYING * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
