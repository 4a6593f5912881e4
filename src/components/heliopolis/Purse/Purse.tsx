import type { ReactElement } from 'react';
import { RESOURCES, stockOf } from '../../../protocol/heliopolis';
import { GoodToken } from '../pieces/pieces';
import { useText } from '../text';
import { type HeliopolisViewProps, myPlayer } from '../view';
import styles from './Purse.module.scss';

/** The viewer's five resources. */
export function Purse(view: HeliopolisViewProps): ReactElement | null {
  const t = useText();
  const me = myPlayer(view);
  if (!me) return null;
  return (
    <ul className={styles.purse} aria-label={t('purse')}>
      {RESOURCES.map((resource) => (
        <li key={resource} data-spot={`${resource}:${view.userId}`}>
          <GoodToken good={resource} /> <b data-counter>{stockOf(me, resource)}</b>
        </li>
      ))}
    </ul>
  );
}
