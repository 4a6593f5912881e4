import type { ReactElement, ReactNode } from 'react';
import { SLOT_COSTS } from '../../../catalogue/throughTheAges/figures';
import type { AgesBoard } from '../../../protocol/throughTheAges';
import { Price } from '../amounts/amounts';
import { useText } from '../text';
import { ZoomCard } from '../ZoomCard';
import styles from './CardRow.module.scss';

interface CardRowProps {
  /** Its `row` and its `sweep` are drawn. */
  board: AgesBoard;
  /** Draws all thirteen slots on one line, the empty ones too. */
  keepsGaps?: boolean;
  /** What goes under a card, in place of its slot's cost. */
  below?: (slot: number) => ReactNode;
}

/** The civil cards on offer, the cheapest first. Those that the next turn clears say so. */
export function CardRow({ board: { row, sweep }, below, keepsGaps }: CardRowProps): ReactElement {
  const t = useText();
  if (row.every((card) => card === null)) return <p className={styles.empty}>{t('row.empty')}</p>;
  return (
    <div className={styles.frame}>
      <ol className={styles.row} aria-label={t('row')} data-whole={keepsGaps}>
        {row.map(
          (card, slot) =>
            (card !== null || keepsGaps) && (
              <li key={slot} data-spot={`row:${slot}`}>
                {card === null ? <span className={styles.gap} /> : <ZoomCard id={card} />}
                {card !== null && slot < sweep && (
                  <small className={styles.swept}>{t('row.swept')}</small>
                )}
                {below?.(slot) ?? <Price goods={{ civilActions: SLOT_COSTS[slot] }} />}
              </li>
            ),
        )}
      </ol>
    </div>
  );
}
