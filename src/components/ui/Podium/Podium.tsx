import type { ReactElement, ReactNode } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Icon } from '../Icon/Icon';
import styles from './Podium.module.scss';

export interface PodiumProps {
  /** Best first. Only the first three are drawn; equals share a step's height. */
  places: { position: number; name: ReactNode; detail: ReactNode }[];
}

export function Podium({ places }: PodiumProps): ReactElement {
  return (
    <ol className={styles.podium}>
      {places.slice(0, 3).map(({ position, name, detail }, index) => (
        <li key={index} data-position={position}>
          {position === 1 && <Icon src={gameIcon('crown')} className={styles.crown} />}
          <b className={styles.name}>{name}</b> <span className={styles.detail}>{detail}</span>{' '}
          <span className={styles.step}>
            <Icon src={gameIcon('laurels')} />
            <b>{position}</b>
          </span>
        </li>
      ))}
    </ol>
  );
}
