import type { ReactElement } from 'react';
import { myPosition } from '../../frame/players';
import { Elektro, Houses } from '../pieces/pieces';
import type { MegawattViewProps } from '../view';
import styles from './Purse.module.scss';

/** The viewer's money and cities, when the state tells them. */
export function Purse(view: MegawattViewProps): ReactElement | null {
  const me = myPosition(view);
  if (!me) return null;
  return (
    <div className={styles.purse} role="group" aria-label="Vous avez">
      <Elektro amount={me.money} /> <Houses count={me.cities.length} label="Villes" />
    </div>
  );
}
