import clsx from 'clsx';
import { memo, type ReactElement, useId } from 'react';
import { enumerate } from '../../../catalogue/french';
import {
  CITIES,
  type City,
  cityName,
  LINKS,
  type Region,
} from '../../../catalogue/megawatt/france';
import type { MegawattState } from '../../../protocol/megawatt';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { REGION_COLORS } from '../view';
import styles from './FranceMap.module.scss';
import { frameAround, labelOf, OUTLINE, TERRITORIES } from './geography';

export interface FranceMapProps {
  /** A state with a board. */
  state: MegawattState;
  /** Lets a finger pick a city. It is a shortcut: the panel's list serves the keyboard. */
  picker?: {
    /** The cities that can be picked, and what each costs. */
    prices: Record<string, number>;
    selected: string | undefined;
    onSelect: (city: string) => void;
  };
  className?: string;
}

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
    [-8, 4],
    [8, 4],
    [0, -8],
  ],
];

function CityNode({ city, state, picker }: FranceMapProps & { city: City }): ReactElement {
  const owners = state.board?.houses[city.key] ?? [];
  const price = picker?.prices[city.key];
  const { text, dy } = labelOf(city);
  return (
    <g
      transform={`translate(${city.x} ${city.y})`}
      className={styles.city}
      data-selected={picker?.selected === city.key || undefined}
      data-pickable={price !== undefined || undefined}
      onClick={price === undefined ? undefined : () => picker?.onSelect(city.key)}
    >
      <circle className={styles.target} r="22" />
      <circle
        className={styles.site}
        r={owners.length > 0 ? 12 : 9}
        fill={REGION_COLORS[city.region]}
      />
      {owners.map((owner, index) => {
        const [x = 0, y = 0] = HOUSE_SPOTS[owners.length - 1]?.[index] ?? [];
        return (
          <PlayerMark
            key={owner}
            color={colorOf(state, owner)}
            size={owners.length > 1 ? 17 : 20}
            at={{ x, y }}
            disc
          />
        );
      })}
      <text className={styles.name} y={dy}>
        {text}
      </text>
    </g>
  );
}

function describeNetworks(state: MegawattState): string {
  const networks = (state.board?.players ?? []).map(
    ({ userId, cities }) =>
      `${nameOf(state, userId)} : ${enumerate(cities.map(cityName)) || 'aucune ville'}.`,
  );
  return ['Carte de France.', ...networks].join(' ');
}

function citiesIn(regions: readonly string[] = []): City[] {
  return CITIES.filter((city) => regions.includes(city.region));
}

/** All that lies under the cities. Picking one does not draw it again. */
const Land = memo(function Land({ regions = [] }: { regions?: readonly string[] }): ReactElement {
  const landId = useId();
  const cities = citiesIn(regions);
  const links = LINKS.flatMap(({ from, to, cost }) => {
    const [a, b] = [from, to].map((key) => cities.find((city) => city.key === key));
    return a && b ? [{ key: from + to, a, b, cost }] : [];
  });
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
      {links
        .filter(({ cost }) => cost > 0)
        .map(({ key, a, b, cost }) => (
          <g
            key={key}
            className={styles.cost}
            transform={`translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2})`}
          >
            <circle r="7.5" />
            <text y="3.6">{cost}</text>
          </g>
        ))}
    </>
  );
});

/** The regions in play, with their links, connection costs and houses. */
export function FranceMap({ className, ...props }: FranceMapProps): ReactElement {
  const regions = props.state.board?.regions;
  const cities = citiesIn(regions);
  return (
    <div className={clsx(styles.map, className)}>
      <svg
        role="img"
        aria-label={describeNetworks(props.state)}
        viewBox={frameAround(cities.length > 0 ? cities : CITIES).join(' ')}
      >
        <Land regions={regions} />
        {cities.map((city) => (
          <CityNode key={city.key} city={city} {...props} />
        ))}
      </svg>
    </div>
  );
}
