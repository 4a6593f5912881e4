import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';
import { Companies } from '../Companies/Companies';
import { goalsAhead } from '../ending';
import { FranceMap } from '../FranceMap/FranceMap';
import { FuelMarket } from '../FuelMarket/FuelMarket';
import { Goal } from '../Goal/Goal';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import { eraOf, type MegawattViewProps } from '../view';
import styles from './MegawattBoard.module.scss';

/** PLATEAU: the map, the fuel market and every player's position. */
export function MegawattBoard(view: MegawattViewProps): ReactElement | null {
  const t = useText();
  const { state } = view;
  if (!state.board) return null;
  return (
    <div className={styles.board}>
      <Section title={eraOf(t, state)} aside={goalsAhead(t, state)} className={styles.country}>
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
