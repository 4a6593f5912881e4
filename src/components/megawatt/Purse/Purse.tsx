import type { ReactElement } from 'react';
import { myPosition } from '../../frame/players';
import { Elektro, Houses } from '../pieces/pieces';
import { useText } from '../text';
import type { MegawattViewProps } from '../view';
import styles from './Purse.module.scss';

/** The viewer's money and cities, when the state tells them. */
export function Purse(view: MegawattViewProps): ReactElement | null {
  const t = useText();
  const me = myPosition(view);
  if (!me) return null;
  return (
    <div className={styles.purse} role="group" aria-label={t('purse')}>
      <Elektro amount={me.money} owner={me.userId} /> <Houses count={me.cities.length} of="built" />
    </div>
  );
}
