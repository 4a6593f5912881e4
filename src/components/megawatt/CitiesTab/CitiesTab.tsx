import type { ReactElement } from 'react';
import { cityName, findCity } from '../../../catalogue/megawatt/france';
import { Section } from '../../frame/Section/Section';
import { Elektro, RegionDot } from '../pieces/pieces';
import { useText } from '../text';
import { cityPrices, type MegawattViewProps } from '../view';
import styles from './CitiesTab.module.scss';

/** VILLES: what the viewer would pay for each city, cheapest first. */
export function CitiesTab(view: MegawattViewProps): ReactElement {
  const t = useText();
  const cities = cityPrices(view);
  return (
    <Section
      title={t('cities.title')}
      aside={t('cities.included')}
      empty={cities.length === 0 && t('cities.none')}
    >
      <ol className={styles.cities}>
        {cities.map(({ key, price }) => {
          const region = findCity(key)?.region;
          return (
            <li key={key}>
              <RegionDot city={key} />
              <p>
                <b>{cityName(key)}</b> {region && <small>{t(`region.${region}`)}</small>}
              </p>{' '}
              <Elektro amount={price} />
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
