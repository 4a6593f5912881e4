import type { City } from '../../../catalogue/megawatt/france';

/** The coast and borders, on the same 600 × 600 map as the cities. */
export const OUTLINE =
  'M339 22 370 41 414 76 414 93 442 82 444 104 484 120 515 123 537 145 590 156 572 192 563 246 537 255 513 293 493 331 528 317 541 350 530 359 543 387 521 400 539 425 532 447 568 463 559 488 526 523 499 536 462 525 436 512 405 502 367 526 370 570 317 575 293 558 260 544 255 553 198 545 150 510 165 488 176 425 180 375 194 384 174 359 176 328 147 312 132 287 134 268 114 249 75 233 35 230 20 214 37 208 18 195 24 178 92 162 112 178 163 176 158 142 143 109 174 110 180 130 222 135 231 126 231 107 282 93 297 76 297 33z';

const MARGIN = { x: 48, y: 34 };

/** The part of the map that holds these cities, as a view box. */
export function frameAround(
  cities: readonly City[],
): [x: number, y: number, width: number, height: number] {
  const [xs, ys] = [cities.map((city) => city.x), cities.map((city) => city.y)];
  const [left, top] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  return [left, top, Math.max(...xs) + MARGIN.x - left, Math.max(...ys) + MARGIN.y - top];
}

const SHORT_NAMES: Record<string, string> = {
  'aix-en-provence': 'Aix',
  'clermont-ferrand': 'Clermont',
  'saint-brieuc': 'St-Brieuc',
  'saint-etienne': 'St-Étienne',
};

/** Where the name would otherwise cover a neighbour or a link's price. */
const NAMED_ABOVE = [
  'calais',
  'lille',
  'le-havre',
  'metz',
  'saint-brieuc',
  'aix-en-provence',
  'nimes',
  'chamonix',
  'reims',
  'strasbourg',
  'amiens',
  'nice',
];

export function labelOf({ key, name }: City): { text: string; dy: number } {
  return { text: SHORT_NAMES[key] ?? name, dy: NAMED_ABOVE.includes(key) ? -15 : 22 };
}
