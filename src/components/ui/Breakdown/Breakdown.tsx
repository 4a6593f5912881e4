import type { ReactElement } from 'react';
import styles from './Breakdown.module.scss';

export interface BreakdownProps {
  /** What a score is made of. */
  lines: { label: string; value: number }[];
}

export function Breakdown({ lines }: BreakdownProps): ReactElement {
  return (
    <dl className={styles.breakdown}>
      {lines.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
