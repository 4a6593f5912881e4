import clsx from 'clsx';
import { type CSSProperties, type ReactElement, useRef, useState } from 'react';
import { at } from '../../../catalogue/lists';
import { CITIES, type City, cityName } from '../../../catalogue/megawatt/france';
import type { MegawattState } from '../../../protocol/megawatt';
import { nameOf } from '../../frame/players';
import { Zoomable } from '../../ui/Zoomable/Zoomable';
import { type Text, useText } from '../text';
import styles from './FranceMap.module.scss';
import { frameAround } from './geography';
import { type Label, letter } from './labels';
import { citiesIn, CityHouses, Costs, Land } from './layers';
import { useScale } from './useScale';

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
  /** Added to its outer element, to place or size it. */
  className?: string;
}

function CityNode({
  city,
  name,
  state,
  picker,
}: FranceMapProps & { city: City; name: Label }): ReactElement {
  const owners = state.board?.houses[city.key] ?? [];
  const price = picker?.prices[city.key];
  // The ring of a city on offer has to show around its houses.
  const builtRadius = price === undefined ? 11 : 13.5;
  return (
    <g
      transform={`translate(${city.x} ${city.y})`}
      className={styles.city}
      data-selected={picker?.selected === city.key || undefined}
      data-pickable={price !== undefined || undefined}
      onClick={price === undefined ? undefined : () => picker?.onSelect(city.key)}
    >
      <circle className={styles.target} r="22" />
      <circle className={styles.site} r={owners.length > 0 ? builtRadius : 7} />
      <CityHouses state={state} city={city.key} />
      <text
        className={styles.name}
        fontSize={name.fontSize}
        x={name.x - city.x}
        y={name.y - city.y}
      >
        {name.text}
      </text>
    </g>
  );
}

function describeNetworks(t: Text, state: MegawattState): string {
  const networks = (state.board?.players ?? []).map(({ userId, cities }) =>
    t('map.network', {
      name: nameOf(state, userId),
      count: cities.length,
      cities: t.and(cities.map(cityName)),
    }),
  );
  return [t('map.title'), ...networks].join(' ');
}

/** The regions in play, with their links, connection costs and houses. It can be pinched. */
export function FranceMap({ className, ...props }: FranceMapProps): ReactElement {
  const t = useText();
  const regions = props.state.board?.regions;
  const cities = citiesIn(regions);
  const frame = frameAround(cities.length > 0 ? cities : CITIES);
  const box = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const lettering = letter(cities, useScale(box, frame, zoom));
  return (
    <div
      ref={box}
      className={clsx(styles.map, className)}
      style={{ '--map-ratio': frame[2] / frame[3] } as CSSProperties}
    >
      <Zoomable className={styles.window} onZoom={setZoom}>
        <svg
          className={styles.drawing}
          role="img"
          aria-label={describeNetworks(t, props.state)}
          viewBox={frame.join(' ')}
        >
          <Land regions={regions} />
          <g>
            {cities.map((city, index) => (
              <CityNode key={city.key} city={city} name={at(lettering.names, index)} {...props} />
            ))}
          </g>
          <Costs {...lettering} />
        </svg>
      </Zoomable>
    </div>
  );
}
