import type { ReactElement, ReactNode } from 'react';
import { cardName } from '../../../catalogue/heliopolis/words';
import type { Id } from '../../../protocol/action';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Glyph } from '../../ui/Glyph/Glyph';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { useText } from '../text';
import styles from './CardGrid.module.scss';

export interface CardGridProps {
  cards: readonly Id[];
  /** What goes under a card: its price or its button. */
  below?: (id: Id, index: number) => ReactNode;
  /** The indexes of the cards to outline. */
  selected?: readonly number[];
  /** Lays the cards on the Nile. */
  river?: boolean;
}

function Nile(): ReactElement {
  const bed =
    'M-20 90Q100 40 200 90T400 100C470 170 330 210 200 206S-70 250-10 315Q90 360 200 315T420 310';
  const ripples = [150, 172, 358, 380].flatMap((y, row) =>
    [0, 1, 2, 3, 4, 5].map((column) => `M${column * 72 - (row % 2) * 36} ${y}l6-5 6 5 6-5 6 5 6-5`),
  );
  return (
    <svg
      className={styles.nile}
      viewBox="0 0 390 400"
      preserveAspectRatio="none"
      fill="none"
      aria-hidden
    >
      <path d={bed} stroke="#143A73" strokeWidth="130" />
      <path d={bed} stroke="#17579A" strokeWidth="84" />
      <path d={ripples.join('')} stroke="#4FDCC8" strokeWidth="1.5" opacity="0.35" />
    </svg>
  );
}

/** Cards, three to a row. Tapping one enlarges it. */
export function CardGrid({ cards, below, selected = [], river }: CardGridProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.frame}>
      {river && <Nile />}
      <ul className={styles.grid}>
        {cards.map((id, index) => (
          <li key={`${id}:${index}`} data-selected={selected.includes(index) || undefined}>
            <Enlargeable title={cardName(t, id)} enlarged={<HeliopolisCard id={id} />}>
              <HeliopolisCard id={id} thumbnail />
            </Enlargeable>
            {below?.(id, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export interface CardButtonProps {
  /** The button's full name, which includes the card's. */
  label: string;
  children: ReactNode;
  /** Leave it out for a button that acts at once. */
  selected?: boolean;
  /** Why it is disabled. */
  reason?: string;
  /** Why it had better not be pressed. */
  warning?: string;
  /** Its name when a move is lit. */
  control?: string;
  onClick: () => void;
}

/** The pill under a card. */
export function CardButton({
  label,
  children,
  selected,
  reason,
  warning,
  control,
  onClick,
}: CardButtonProps): ReactElement {
  return (
    <>
      <button
        type="button"
        className={styles.button}
        aria-label={label}
        aria-pressed={selected}
        disabled={reason !== undefined}
        data-control={control}
        onClick={onClick}
      >
        <span className={styles.pill}>
          {selected && <Glyph name="check" />}
          {children}
        </span>
      </button>
      {reason && <small className={styles.reason}>{reason}</small>}
      {!reason && warning && <small className={styles.warning}>{warning}</small>}
    </>
  );
}

/** A pill that only informs. */
export function CardTag({ children }: { children: ReactNode }): ReactElement {
  return (
    <span className={styles.button}>
      <span className={styles.pill}>{children}</span>
    </span>
  );
}
