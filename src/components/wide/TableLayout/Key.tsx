import type { ReactElement } from 'react';
import styles from './TableLayout.module.scss';

/** The key that presses a button: Enter, unless it is named. */
export function Key({ children }: { children?: string }): ReactElement {
  return (
    <kbd aria-hidden className={styles.key}>
      {children ?? (
        <svg viewBox="0 0 12 12">
          <path d="M10 2v5H2m3-3L2 7l3 3" />
        </svg>
      )}
    </kbd>
  );
}
