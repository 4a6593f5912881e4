import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Glyph } from '../Glyph/Glyph';
import styles from './Selectable.module.scss';

export interface SelectableProps {
  /** A card, a plant or a box, which also names the button. */
  children: ReactNode;
  /** Outlines and ticks it, and tells a screen reader that it is pressed. */
  selected: boolean;
  /** Why it cannot be chosen. Giving a reason disables it. */
  reason?: string;
  /** Its name when a move is lit. */
  control?: string;
  /** Called at each press, selected or not: the caller toggles. */
  onClick: () => void;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** Makes a drawn piece something to pick. */
export function Selectable({
  children,
  selected,
  reason,
  control,
  onClick,
  className,
}: SelectableProps): ReactElement {
  return (
    <button
      type="button"
      className={clsx(styles.selectable, className)}
      aria-pressed={selected}
      disabled={reason !== undefined}
      data-control={control}
      onClick={onClick}
    >
      {children}
      {reason && <span className={styles.reason}>{reason}</span>}
      {selected && (
        <span className={styles.tick}>
          <Glyph name="check" />
        </span>
      )}
    </button>
  );
}
