import type { ReactElement, ReactNode } from 'react';
import styles from './ButtonRow.module.scss';

/** Buttons side by side, on as many lines as they need. */
export function ButtonRow({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}
