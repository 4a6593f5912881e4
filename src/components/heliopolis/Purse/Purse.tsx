import type { ReactElement } from 'react';
import { RESOURCES, stockOf } from '../../../protocol/heliopolis';
import { GoodToken } from '../pieces/pieces';
import { type HeliopolisViewProps, myPlayer } from '../view';
import styles from './Purse.module.scss';

/** The viewer's five resources. */
export function Purse(view: HeliopolisViewProps): ReactElement | null {
  const me = myPlayer(view);
  if (!me) return null;
  return (
    <ul className={styles.purse} aria-label="Vos ressources">
      {RESOURCES.map((resource) => (
        <li key={resource}>
          <GoodToken good={resource} /> <b>{stockOf(me, resource)}</b>
        </li>
      ))}
    </ul>
  );
}
