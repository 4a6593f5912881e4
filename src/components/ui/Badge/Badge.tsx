import type { ReactElement, ReactNode } from 'react';
import styles from './Badge.module.scss';

export interface BadgeProps {
  /** A count or a sign. */
  children: ReactNode;
}

export function Badge({ children }: BadgeProps): ReactElement {
  return <span className={styles.badge}>{children}</span>;
}
