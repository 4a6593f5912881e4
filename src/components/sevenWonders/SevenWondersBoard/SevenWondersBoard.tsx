import type { ReactElement } from 'react';
import { passingSide, placeOf } from '../../../catalogue/sevenWonders/city';
import { cardName } from '../../../catalogue/sevenWonders/words';
import type { City } from '../../../protocol/sevenWonders';
import { CityTile } from '../CityTile/CityTile';
import { useText } from '../text';
import { eraOf, type WondersViewProps } from '../view';
import styles from './SevenWondersBoard.module.scss';

type Relation = 'left' | 'right' | 'you';

/** The viewer's neighbours, the viewer, then the others clockwise. */
function inViewingOrder(cities: City[], seat: number): Map<City, Relation | undefined> {
  if (seat < 0) return new Map(cities.map((city) => [city, undefined]));
  const { city, left, right } = placeOf(cities, seat);
  const order = new Map<City, Relation | undefined>([
    [left, 'left'],
    [right, 'right'],
    [city, 'you'],
  ]);
  for (const other of [...cities.slice(seat), ...cities])
    if (!order.has(other)) order.set(other, undefined);
  return order;
}

/** PLATEAU: every city, with its shields and its conflict tokens. */
export function SevenWondersBoard({ state, userId }: WondersViewProps): ReactElement | null {
  const t = useText();
  if (!state.board) return null;
  const { cities, age, discardSize, picked } = state.board;
  const seat = cities.findIndex((city) => city.userId === userId);
  return (
    <div className={styles.board}>
      <div className={styles.heading}>
        <h3>{eraOf(t, state)}</h3>
        <p>{t('board.status', { side: t(`side.${passingSide(age)}`), count: discardSize })}</p>
        {picked && (
          <p data-spot="chosen">{t.rich('board.picked', { card: cardName(t, picked) })}</p>
        )}
      </div>
      <ul
        className={styles.cities}
        aria-label={t('board.cities')}
        data-few={cities.length <= 4 || undefined}
      >
        {[...inViewingOrder(cities, seat)].map(([city, relation]) => (
          <CityTile
            key={city.userId}
            state={state}
            city={city}
            relation={relation && t(`board.${relation}`)}
            canUnfold={userId !== ''}
          />
        ))}
      </ul>
    </div>
  );
}
