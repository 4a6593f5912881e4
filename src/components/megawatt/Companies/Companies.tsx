import type { ReactElement } from 'react';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Section } from '../../frame/Section/Section';
import { Fortune, FuelAmounts, Houses } from '../pieces/pieces';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import type { MegawattViewProps } from '../view';
import styles from './Companies.module.scss';

/** Every player's money, cities, plants and fuel, in turn order. */
export function Companies({ state }: MegawattViewProps): ReactElement {
  const t = useText();
  return (
    <Section title={t('board.order')}>
      <ol className={styles.companies}>
        {state.board?.players.map((player) => {
          const { userId, cities, plants, fuel } = player;
          const isAwaited = state.awaited?.includes(userId);
          return (
            <li key={userId} data-spot={`seat:${userId}`} data-awaited={isAwaited || undefined}>
              <div className={styles.line}>
                <PlayerName state={state} userId={userId} />{' '}
                <small>{isAwaited && t('board.toPlay')}</small> <Fortune player={player} />{' '}
                <Houses count={cities.length} of="built" />
              </div>
              {plants.length > 0 && (
                <div className={styles.holdings}>
                  <PlantRow plants={plants} columns={Math.max(3, plants.length)} />
                  <FuelAmounts fuel={fuel} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
