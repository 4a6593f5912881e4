import { maxBy, sum } from '../../../catalogue/lists';
import { type City, LINKS } from '../../../catalogue/megawatt/france';
import { frameAround, shortNameOf, type ViewBox } from './geography';

/** A text and the box that it takes, by its centre, in the map's units. */
export interface Label extends Box {
  key: string;
  text: string;
  /** A name's. */
  fontSize?: number;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Lettering {
  nameSize: number;
  costSize: number;
  /** By city, in the order given. */
  names: Label[];
  costs: Label[];
  priceSize: number;
  /** Room for each city's price, when asked for. */
  prices: Label[];
}

/** The smallest letters, in the map's units and on the screen, however small the map is drawn. */
const LEAST = {
  board: { name: { units: 13, pixels: 10 }, cost: { units: 11.5, pixels: 12 } },
  table: { name: { units: 10.5, pixels: 12 }, cost: { units: 10, pixels: 12 } },
};
/** `prices` is a table that keeps room for a price beside each city. */
type Use = 'board' | 'table' | 'prices';
const CITY_SIZE = 27;
/** Where a cost may sit along its link, best first. */
const ALONG = [0.5, 0.44, 0.56, 0.38, 0.62, 0.31, 0.69];
/** Where a name may sit around its city, best first. */
const AROUND = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.7, 0.9],
  [-0.7, 0.9],
  [0.7, -0.9],
  [-0.7, -0.9],
] as const;
/** Where a price may hang on its city, best first. */
const CORNERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1.25, 0],
  [-1.25, 0],
  [0, -1.4],
  [0, 1.4],
] as const;
const PASSES = 3;
/** The size of a name, in the map's units, past which the longest are clipped. */
const CROWDED_ABOVE = 14.3;

export function linksAmong(cities: readonly City[]): { a: City; b: City; cost: number }[] {
  return LINKS.flatMap(({ from, to, cost }) => {
    const [a, b] = [from, to].map((key) => cities.find((city) => city.key === key));
    return a && b ? [{ a, b, cost }] : [];
  });
}

/** The length that two segments share, each given by its size, with `gap` between their centres. */
function shared(first: number, second: number, gap: number): number {
  return Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(gap)));
}

function overlap(a: Box, b: Box): number {
  return shared(a.width, b.width, a.x - b.x) * shared(a.height, b.height, a.y - b.y);
}

/** Takes one of each label's spots, moving the labels in turn to where they cover the least. */
function settle(spots: Label[][], obstacles: Box[], frame: Box): Label[] {
  const placed: Label[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    spots.forEach((choices, index) => {
      const others = [...obstacles, ...placed.filter((_label, other) => other !== index)];
      const best = maxBy(
        choices,
        (spot) =>
          3 * overlap(spot, frame) -
          sum(others.map((other) => overlap(spot, other))) -
          choices.indexOf(spot),
      );
      if (best) placed[index] = best;
    });
  }
  return placed;
}

function placeLabels(
  cities: readonly City[],
  [left, top, width, height]: ViewBox,
  scale: number,
  use: Use,
): Lettering {
  const { name, cost: figure } = use === 'board' ? LEAST.board : LEAST.table;
  const nameSize = Math.max(name.units, name.pixels / scale);
  const costSize = Math.max(figure.units, figure.pixels / scale);
  const priceSize = costSize * 1.08;
  const costs = linksAmong(cities)
    .filter(({ cost }) => cost > 0)
    .map(({ a, b, cost }) =>
      ALONG.map((share) => ({
        key: a.key + b.key,
        text: String(cost),
        x: a.x + (b.x - a.x) * share,
        y: a.y + (b.y - a.y) * share,
        width: costSize * (cost > 9 ? 1.15 : 0.85),
        height: costSize,
      })),
    );
  // A long name by the border would be cut by the edge of the drawing. Its length is a guess.
  const within = (x: number, length: number): number =>
    Math.min(Math.max(x, left + length * 0.56), left + width - length * 0.56);
  const names = cities.map((city) => {
    const text = shortNameOf(city, nameSize > CROWDED_ABOVE);
    // Only their figures tell the three Paris apart.
    const fontSize = /\d/.test(text) ? Math.max(nameSize, costSize) : nameSize;
    const size = { width: text.length * fontSize * 0.46, height: fontSize * 0.9, fontSize };
    return AROUND.map(([dx, dy]) => ({
      key: city.key,
      text,
      x: within(city.x + (dx * (CITY_SIZE + 4 + size.width)) / 2, size.width),
      y: city.y + (dy * (CITY_SIZE + size.height)) / 2,
      ...size,
    }));
  });
  const prices = (use === 'prices' ? cities : []).map(({ key, x, y }) =>
    CORNERS.map(([dx, dy]) => ({
      key,
      text: '',
      x: x + dx * (8 + priceSize * 0.7),
      y: y + dy * (7 + priceSize * 0.45),
      width: priceSize * 1.6,
      height: priceSize * 1.2,
    })),
  );
  const placed = settle(
    [...costs, ...prices, ...names],
    cities.map(({ x, y }) => ({ x, y, width: CITY_SIZE, height: CITY_SIZE })),
    { x: left + width / 2, y: top + height / 2, width, height },
  );
  return {
    nameSize,
    costSize,
    costs: placed.slice(0, costs.length),
    priceSize,
    prices: placed.slice(costs.length, costs.length + prices.length),
    names: placed.slice(costs.length + prices.length),
  };
}

const letterings = new Map<string, Lettering>();

/** Sizes and places the names and the link costs of a map drawn at `scale` pixels a unit. */
export function letter(cities: readonly City[], scale: number, use: Use = 'board'): Lettering {
  const key = [scale, use, ...cities.map((city) => city.key)].join();
  const lettering = letterings.get(key) ?? placeLabels(cities, frameAround(cities), scale, use);
  letterings.set(key, lettering);
  return lettering;
}
