import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { cityName, findCity } from '../../../catalogue/megawatt/france';
import type { MegawattAction } from '../../../protocol/megawatt';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { Notice } from '../../ui/Notice/Notice';
import { endingWith } from '../ending';
import { FranceMap } from '../FranceMap/FranceMap';
import { Goal } from '../Goal/Goal';
import { MegawattPanel } from '../MegawattPanel';
import { Elektro, RegionDot } from '../pieces/pieces';
import { CATALOGUE, type Text, useText } from '../text';
import { allowed, cityPrices, type MegawattPanelProps } from '../view';
import styles from './BuyHousePanel.module.scss';

interface Site {
  /** The first of its cities, which places it in a region. */
  key: string;
  /** What the selection keeps: its French name, whatever the language. */
  id: string;
  name: string;
  price: number;
  /** Missing when the viewer cannot afford it. */
  offer?: MegawattAction;
}

function sitesOf(t: Text, { actions, ...view }: Omit<MegawattPanelProps, 'onChoose'>): Site[] {
  const offered = allowed('BUY_HOUSE', actions, 'build').map(({ cities, price, action }) => ({
    key: at(cities, 0),
    id: CATALOGUE.french.and(cities.map(cityName)),
    name: t.and(cities.map(cityName)),
    price,
    offer: action,
  }));
  const tooDear = cityPrices(view)
    .filter(({ key }) => offered.every((site) => site.key !== key))
    .map(({ key, price }) => ({ key, id: cityName(key), name: cityName(key), price }));
  return [...offered, ...tooDear].sort((a, b) => a.price - b.price);
}

/** By region, the one with the cheapest site first. */
function byRegion(t: Text, sites: Site[]): [string, Site[]][] {
  const regionOf = (site: Site): string => {
    return t(`region.${findCity(site.key)?.region ?? 'other'}`);
  };
  return [...new Set(sites.map(regionOf))].map((region) => [
    region,
    sites.filter((site) => regionOf(site) === region),
  ]);
}

/** Picks a city to connect, from the list or on the map, or stops building. */
export function BuyHousePanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const t = useText();
  const sites = sitesOf(t, { actions, ...view });
  const affordable = sites.filter((site) => site.offer);
  const stop = allowed('BUY_HOUSE', actions, 'stopBuilding')[0]?.action;
  const [selectedId, select] = useDraft<string | null>('city', null);
  const selected = affordable.find((site) => site.id === selectedId);
  const me = myPosition(view);
  const ending = endingWith(t, view, affordable.length > 0 ? 1 : 0);
  const prompt = affordable.length > 0 ? t('build.choose') : t('build.none');
  const list = (
    <>
      {byRegion(t, sites).map(([region, regionSites]) => (
        <Section key={region} title={region}>
          <div className={styles.sites}>
            {regionSites.map((site) => (
              <Choice
                key={site.id}
                leading={<RegionDot city={site.key} />}
                title={site.name}
                detail={!site.offer && t('build.tooDear')}
                trailing={<Elektro amount={site.price} />}
                selected={site === selected}
                disabled={!site.offer}
                data-control={`city:${site.key}`}
                onClick={() => select(site.id)}
              />
            ))}
          </div>
        </Section>
      ))}
      <Goal state={view.state} />
    </>
  );
  return (
    <MegawattPanel
      {...view}
      title={t('build.title')}
      after={view.state.board && list}
      dock={
        <>
          {ending && (
            <Notice tone="warning" className={styles.ending}>
              {ending.warning}
            </Notice>
          )}
          <Bill note={selected && me && t('moneyLeft', { money: me.money - selected.price })}>
            {selected ? <b>{selected.name}</b> : prompt}
          </Bill>
        </>
      }
      buttons={
        <>
          {stop && (
            <Button
              size="small"
              className={styles.stop}
              data-control={stop.offerId}
              onClick={() => onChoose(stop)}
            >
              {t('build.stop')}
            </Button>
          )}
          <ChooseButton action={selected?.offer} onChoose={onChoose}>
            {t('build.build')} {selected && <Elektro amount={selected.price} />}
          </ChooseButton>
        </>
      }
    >
      {view.state.board ? (
        <FranceMap
          state={view.state}
          className={styles.map}
          picker={{
            prices: Object.fromEntries(affordable.map((site) => [site.key, site.price])),
            selected: selected?.key,
            onSelect: (key) => select(cityName(key)),
          }}
        />
      ) : (
        list
      )}
    </MegawattPanel>
  );
}
