import { maxBy } from '../../../../catalogue/lists';
import type { City } from '../../../../catalogue/megawatt/france';
import type { ViewBox } from '../../FranceMap/geography';

export type Corner = `${'top' | 'bottom'} ${'left' | 'right'}`;
type Size = readonly [width: number, height: number];

const CORNERS: Corner[] = ['top left', 'top right', 'bottom left', 'bottom right'];
/** About what each covers, in the map's units. */
const BUTTONS: Size = [200, 80];
const BILL: Size = [220, 200];

/** How many times something of this size fits between a corner and the nearest of these cities. */
function roomAt(corner: Corner, cities: readonly City[], frame: ViewBox, size: Size): number {
  const [left, top, width, height] = frame;
  const x = corner.endsWith('left') ? left : left + width;
  const y = corner.startsWith('top') ? top : top + height;
  return Math.min(
    ...cities.map((city) =>
      Math.max(Math.abs(city.x - x) / size[0], Math.abs(city.y - y) / size[1]),
    ),
  );
}

/** The emptiest corner, whichever regions are in play. */
export function buttonsCorner(cities: readonly City[], frame: ViewBox): Corner {
  return maxBy(CORNERS, (corner) => roomAt(corner, cities, frame, BUTTONS)) ?? 'top left';
}

/** The emptiest corner among those that leave the route in view. */
export function billCorner(
  cities: readonly City[],
  route: readonly City[],
  frame: ViewBox,
): Corner {
  const merit = (corner: Corner): number =>
    10 * Math.min(1, roomAt(corner, route, frame, BILL)) + roomAt(corner, cities, frame, BILL);
  return maxBy(CORNERS, merit) ?? 'top left';
}
