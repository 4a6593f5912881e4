import type { ReactElement, ReactNode } from 'react';
import styles from './Bill.module.scss';

export interface BillProps {
  /** What is chosen. */
  children: ReactNode;
  /** What it leaves or earns. */
  note?: ReactNode;
}

/** The line above a panel's buttons: what is chosen, and what it leaves. */
export function Bill({ children, note }: BillProps): ReactElement {
  return (
    <p className={styles.bill} aria-live="polite">
      <span>{children}</span> {note && <span className={styles.note}>{note}</span>}
    </p>
  );
}
