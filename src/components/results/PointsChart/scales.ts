import { range } from '../../../catalogue/lists';

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];

/** Round figures from `low` to `high`: as many as there can be, up to `most`. */
export function ticksBetween(low: number, high: number, most: number): number[] {
  const countBy = (step: number): number => Math.floor(high / step) - Math.ceil(low / step) + 1;
  const step = STEPS.find((each) => countBy(each) <= most) ?? Math.ceil((high - low) / (most - 1));
  return range(countBy(step)).map((index) => (Math.ceil(low / step) + index) * step);
}

/** Moves places from 0 to 1 until they are `gap` apart. They keep their order, equals included. */
export function spread(places: number[], gap: number): number[] {
  const order = range(places.length).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  const moved = [...places];
  let least = 0;
  order.forEach((index, rank) => {
    const most = 1 - gap * (order.length - 1 - rank);
    const place = Math.min(most, Math.max(least, places[index] ?? 0));
    moved[index] = place;
    least = place + gap;
  });
  return moved;
}
