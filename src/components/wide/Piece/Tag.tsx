import type { ReactElement, ReactNode } from 'react';
import styles from './Tag.module.scss';

export interface TagProps {
  /** `go` for what I can afford, `paper` for a plain price, `off` for what stands in the way. */
  tone: 'go' | 'paper' | 'off';
  children: ReactNode;
}

/** A price or a short reason, hung on the bottom edge of the piece around it. */
export function Tag({ tone, children }: TagProps): ReactElement {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}
