import type { ReactElement, ReactNode } from 'react';
import styles from './ButtonRow.module.scss';

export interface ButtonRowProps {
  /** The buttons. One with `grow` takes the spare room. */
  children: ReactNode;
}

/** Buttons side by side, on as many lines as they need. */
export function ButtonRow({ children }: ButtonRowProps): ReactElement {
  return <div className={styles.row}>{children}</div>;
}
