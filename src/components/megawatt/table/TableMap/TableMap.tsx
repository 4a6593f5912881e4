import { type ReactElement, use, useRef, useState } from 'react';
import { at } from '../../../../catalogue/lists';
import { findCity } from '../../../../catalogue/megawatt/france';
import { routeTo } from '../../../../catalogue/megawatt/route';
import { myPosition } from '../../../frame/players';
import { Zoomable } from '../../../ui/Zoomable/Zoomable';
import { ZoomButtons } from '../../../ui/Zoomable/ZoomButtons';
import { ShrinkContext } from '../../../wide/contexts';
import map from '../../FranceMap/FranceMap.module.scss';
import { frameAround } from '../../FranceMap/geography';
import { letter } from '../../FranceMap/labels';
import { citiesIn, Costs, Land } from '../../FranceMap/layers';
import { useScale } from '../../FranceMap/useScale';
import { useText } from '../../text';
import type { AreaProps } from '../usePlay';
import { CityPiece, priceIn } from './CityPiece';
import { billCorner, buttonsCorner } from './corner';
import { RouteBill } from './RouteBill';
import styles from './TableMap.module.scss';

/** The map, where pointing at a city traces the way to it and a click builds there. */
export function TableMap({ play }: AreaProps): ReactElement {
  const t = useText();
  const { view, build, asked } = play;
  const regions = view.state.board?.regions;
  const cities = citiesIn(regions);
  const frame = frameAround(cities);
  const box = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [pointed, point] = useState<string>();
  const scale = useScale(box, frame, zoom / use(ShrinkContext));
  const purpose = view.state.state === 'BUY_HOUSE' ? 'prices' : 'table';
  const lettering = letter(cities, scale, purpose);
  const corner = buttonsCorner(cities, frame);

  const picked = (asked?.kind === 'build' ? asked : build?.picked)?.cities[0];
  // The confirmation names one city, so no other is traced while it is open.
  const traced = findCity((asked ? picked : (pointed ?? picked)) ?? '');
  const price = traced && priceIn(play, traced.key);
  const route =
    traced && price !== undefined
      ? routeTo(regions ?? [], myPosition(view)?.cities ?? [], traced.key)
      : undefined;
  const stops = route?.cities.flatMap((key) => findCity(key) ?? []) ?? [];

  return (
    <div ref={box} className={styles.map} data-corner={corner} data-spot="showcase">
      <Zoomable className={map.window} Buttons={ZoomButtons} onZoom={setZoom}>
        <svg
          role="group"
          aria-label={t('map.title')}
          className={map.drawing}
          viewBox={frame.join(' ')}
        >
          <Land regions={regions} />
          {stops.length > 1 && (
            <polyline
              key={traced?.key}
              className={styles.route}
              pathLength={1}
              points={stops.map(({ x, y }) => `${x},${y}`).join(' ')}
            />
          )}
          {cities.map((city, index) => (
            <CityPiece
              key={city.key}
              play={play}
              city={city}
              tag={lettering.prices[index]}
              selected={city.key === picked}
              onPoint={(isPointed) =>
                point((last) => (isPointed ? city.key : last === city.key ? undefined : last))
              }
            />
          ))}
          <g aria-hidden className={styles.letters}>
            <g fontSize={lettering.nameSize}>
              {lettering.names.map(({ key, text, x, y }) => (
                <text
                  key={key}
                  x={x}
                  y={y}
                  className={map.name}
                  data-traced={key === traced?.key || undefined}
                >
                  {text}
                </text>
              ))}
            </g>
            <Costs {...lettering} />
            {build && (
              <g fontSize={lettering.priceSize}>
                {cities.map(({ key }, index) => {
                  const { x, y, width, height } = at(lettering.prices, index);
                  const offer = build.offers.get(key);
                  return (
                    offer && (
                      <g
                        key={key}
                        transform={`translate(${x} ${y})`}
                        className={styles.price}
                        data-traced={key === traced?.key || undefined}
                      >
                        <rect
                          x={-width / 2}
                          y={-height / 2}
                          width={width}
                          height={height}
                          rx={height / 2}
                        />
                        <text>{offer.price}</text>
                      </g>
                    )
                  );
                })}
              </g>
            )}
          </g>
        </svg>
      </Zoomable>
      {traced && (
        <RouteBill
          view={view}
          city={traced}
          price={price}
          route={route}
          corner={billCorner(cities, [traced, ...stops], frame)}
        />
      )}
    </div>
  );
}
