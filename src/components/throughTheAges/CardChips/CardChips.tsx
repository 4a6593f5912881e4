import type { ReactElement, ReactNode } from 'react';
import { cardName } from '../../../catalogue/throughTheAges/words';
import { CardIcon } from '../pieces/pieces';
import { useText } from '../text';
import { ZoomCard } from '../ZoomCard';
import styles from './CardChips.module.scss';

export interface Chip {
  card: string;
  note?: ReactNode;
}

interface CardChipsProps {
  chips: readonly Chip[];
  /** For notes that name players. */
  isWide?: boolean;
}

/** Cards by their icon and name, each with a line under it. A tap shows the whole card. */
export function CardChips({ chips, isWide }: CardChipsProps): ReactElement {
  const t = useText();
  return (
    <ul className={styles.chips} data-wide={isWide}>
      {chips.map(({ card, note }, index) => (
        <li key={`${card} ${index}`}>
          <ZoomCard id={card}>
            <span aria-hidden className={styles.icon}>
              <CardIcon id={card} size={32} />
            </span>
            <span className={styles.text}>
              <b>{cardName(t, card)}</b> {note && <small>{note}</small>}
            </span>
          </ZoomCard>
        </li>
      ))}
    </ul>
  );
}
