import type { ReactElement } from 'react';
import { at } from '../../../../catalogue/lists';
import { type City, cityName } from '../../../../catalogue/megawatt/france';
import type { Route } from '../../../../catalogue/megawatt/route';
import { myPosition } from '../../../frame/players';
import { Elektro } from '../../pieces/pieces';
import { useText } from '../../text';
import type { MegawattViewProps } from '../../view';
import { CityFacts } from '../facts';
import facts from '../facts.module.scss';
import { useTableText } from '../text';
import type { Corner } from './corner';
import styles from './TableMap.module.scss';

interface Props {
  view: MegawattViewProps;
  city: City;
  /** Both are missing where the viewer cannot build. */
  price: number | undefined;
  route: Route | undefined;
  corner: Corner;
}

/** In a corner of the map, so as to hide no route: what a city costs, or else who is there. */
export function RouteBill({ view, city, price, route, corner }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const money = myPosition(view)?.money ?? 0;
  return (
    <div className={styles.bill} data-corner={corner}>
      {price === undefined || !route ? (
        <CityFacts state={view.state} city={city.key} />
      ) : (
        <div className={facts.lines}>
          <small>{words('city.route')}</small>
          <p className={styles.total}>
            {city.name} <Elektro amount={price} />
          </p>
          <p>
            {words('city.house')} <b>{price - route.cost}</b>
          </p>
          {route.cities.length > 1 && (
            <p>
              {words('city.link', { city: cityName(at(route.cities, 0)) })} <b>{route.cost}</b>
            </p>
          )}
          <p>
            {price > money
              ? words('city.short', { missing: price - money })
              : t('moneyLeft', { money: money - price })}
          </p>
        </div>
      )}
    </div>
  );
}
