import clsx from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import styles from './Dock.module.scss';
import { TableCard, type TableCardProps } from './TableCard';

interface Props {
  title: string;
  cards: TableCardProps[];
  /** Its cards are thumbnails, and leave more room to the other shelves. */
  isSmall?: boolean;
  /** Takes only the room that the other shelves leave, if any. */
  isSpare?: boolean;
  /** At the end of the title's line. */
  tools?: ReactNode;
  /** Said when there is no card. Without it, an empty shelf is left out. */
  empty?: string;
}

/** A row of cards, which shrink, then overlap, then scroll. */
export function Shelf({
  title,
  cards,
  isSmall,
  isSpare,
  tools,
  empty,
}: Props): ReactElement | null {
  if (cards.length === 0 && !empty) return null;
  return (
    <section
      aria-label={title}
      className={clsx(styles.shelf, isSpare && styles.spare)}
      data-small={isSmall || undefined}
      style={{ '--count': Math.max(1, cards.length) } as CSSProperties}
    >
      <div className={styles.head}>
        <h3>{title}</h3>
        {tools}
      </div>
      {cards.length === 0 ? (
        <p className={styles.empty}>{empty}</p>
      ) : (
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll
        <ul className={styles.cards} tabIndex={0}>
          {cards.map((card) => (
            <li key={card.id}>
              <TableCard thumbnail={isSmall} {...card} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
