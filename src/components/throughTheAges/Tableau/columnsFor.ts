import { range } from '../../../catalogue/lists';

export interface Room {
  width: number;
  height: number;
}

/** Width over height, between which a card makes use of all its cell. */
const SHAPES = { tallest: 0.75, widest: 1.7 };

/** The number of columns that draws `count` cards largest in a room. */
export function columnsFor(count: number, { width, height }: Room): number {
  function usefulArea(columns: number): number {
    const [across, down] = [width / columns, height / Math.ceil(count / columns)];
    return Math.min(across, down * SHAPES.widest) * Math.min(down, across / SHAPES.tallest);
  }
  return range(count)
    .map((index) => index + 1)
    .reduce((best, columns) => (usefulArea(columns) > usefulArea(best) ? columns : best), 1);
}
