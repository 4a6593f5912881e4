import { memo, type ReactElement, useId } from 'react';
import { CITIES, type City, type Region } from '../../../catalogue/megawatt/france';
import type { MegawattState } from '../../../protocol/megawatt';
import { colorOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import styles from './FranceMap.module.scss';
import { OUTLINE, TERRITORIES } from './geography';
import { type Lettering, linksAmong } from './labels';

const TERRITORY_COLORS: Record<Region, string> = {
  northEast: '#5C4530',
  northWest: '#463A73',
  centre: '#25507E',
  east: '#665A1E',
  southEast: '#26603C',
  southWest: '#703634',
};

/** Where one, two or three houses stand in a city. */
const HOUSE_SPOTS = [
  [[0, 0]],
  [
    [-7, 0],
    [7, 0],
  ],
  [
    [-8, 6],
    [8, 6],
    [0, -7],
  ],
];

export function citiesIn(regions: readonly string[] = []): City[] {
  return CITIES.filter((city) => regions.includes(city.region));
}

/** All that lies under the cities. Picking one does not draw it again. */
export const Land = memo(function Land({
  regions = [],
}: {
  regions?: readonly string[];
}): ReactElement {
  const landId = useId();
  const links = linksAmong(citiesIn(regions));
  return (
    <>
      <clipPath id={landId}>
        <path d={OUTLINE} />
      </clipPath>
      <path d={OUTLINE} className={styles.shallows} />
      <path d={OUTLINE} className={styles.land} />
      <g clipPath={`url(#${landId})`} className={styles.regions}>
        {TERRITORIES.filter(({ region }) => regions.includes(region)).map(({ region, path }) => (
          <path key={region} d={path} fill={TERRITORY_COLORS[region]} />
        ))}
      </g>
      <path
        className={styles.links}
        d={links.map(({ a, b }) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join('')}
      />
    </>
  );
});

export const Costs = memo(function Costs({ costs, costSize }: Lettering): ReactElement {
  return (
    <g className={styles.costs} fontSize={costSize}>
      {costs.map(({ key, text, x, y, width, height }) => (
        <g key={key} transform={`translate(${x} ${y})`}>
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 3} />
          <text>{text}</text>
        </g>
      ))}
    </g>
  );
});

/** The houses of a city, around the origin. */
export function CityHouses({ state, city }: { state: MegawattState; city: string }): ReactElement {
  const owners = state.board?.houses[city] ?? [];
  return (
    <>
      {owners.map((owner, index) => {
        const [x = 0, y = 0] = HOUSE_SPOTS[owners.length - 1]?.[index] ?? [];
        return (
          <g key={owner} data-spot={`house:${city}:${owner}`}>
            <PlayerMark
              color={colorOf(state, owner)}
              size={owners.length > 1 ? 19 : 25}
              at={{ x, y }}
              disc
            />
          </g>
        );
      })}
    </>
  );
}
