import type { ReactElement } from 'react';
import { figuresFor } from '../../../catalogue/megawatt/figures';
import { Section } from '../../frame/Section/Section';
import { Companies } from '../Companies/Companies';
import { FranceMap } from '../FranceMap/FranceMap';
import { FuelMarket } from '../FuelMarket/FuelMarket';
import { Goal } from '../Goal/Goal';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import { ageOf, eraOf, type MegawattViewProps } from '../view';
import styles from './MegawattBoard.module.scss';

/** PLATEAU: the map, the fuel market and every player's position. */
export function MegawattBoard(view: MegawattViewProps): ReactElement | null {
  const t = useText();
  const { state } = view;
  if (!state.board) return null;
  const { step2Cities, endCities } = figuresFor(state.board.players.length);
  const goals =
    ageOf(state) === 1
      ? t('board.thresholds', { step2Cities, endCities })
      : t('board.end', { endCities });
  return (
    <div className={styles.board}>
      <Section title={eraOf(t, state)} aside={goals} className={styles.country}>
        <FranceMap state={state} className={styles.map} />
        <Goal state={state} />
      </Section>
      <div className={styles.market}>
        <FuelMarket stock={state.board.fuelMarket} />
      </div>
      <div className={styles.companies}>
        <Companies {...view} />
        <Section
          title={
            state.board.auction
              ? t('board.auction', { plant: state.board.auction.plant })
              : t('board.market')
          }
        >
          <PlantRow
            plants={(state.availablePlants ?? []).map(({ price }) => price)}
            columns={Math.max(4, state.availablePlants?.length ?? 0)}
          />
        </Section>
      </div>
    </div>
  );
}
