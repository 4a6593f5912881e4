import type { ReactElement } from 'react';
import { cityName, findCity, REGIONS } from '../../../catalogue/megawatt/france';
import { Section } from '../../frame/Section/Section';
import { Elektro, RegionDot } from '../pieces/pieces';
import { cityPrices, type MegawattViewProps } from '../view';
import styles from './CitiesTab.module.scss';

/** VILLES: what the viewer would pay for each city, cheapest first. */
export function CitiesTab(view: MegawattViewProps): ReactElement {
  const cities = cityPrices(view);
  return (
    <Section
      title="Villes que vous pouvez relier"
      aside="Liaison comprise"
      empty={cities.length === 0 && 'Aucune ville à relier pour l’instant.'}
    >
      <ol className={styles.cities}>
        {cities.map(({ key, price }) => {
          const region = findCity(key)?.region;
          return (
            <li key={key}>
              <RegionDot city={key} />
              <p>
                <b>{cityName(key)}</b> {region && <small>{REGIONS[region].name}</small>}
              </p>{' '}
              <Elektro amount={price} />
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
