import type { ReactElement } from 'react';
import type { MegawattState } from '../../../protocol/megawatt';
import { endCitiesOf } from '../ending';
import { useText } from '../text';
import styles from './Goal.module.scss';

/** How one wins, and when the game ends. */
export function Goal({ state }: { state: MegawattState }): ReactElement {
  const t = useText();
  const endCities = endCitiesOf(state);
  return (
    <p className={styles.goal}>
      {endCities ? t.rich('goal.at', { count: endCities }) : t.rich('goal.atEnd')}
    </p>
  );
}
