import type { ReactElement, ReactNode } from 'react';
import { Beside, type BesideProps } from '../Beside/Beside';
import styles from './Piece.module.scss';

interface Props extends Pick<BesideProps, 'anchor' | 'side' | 'id'> {
  reason?: string;
  children?: ReactNode;
}

export function Explanation({ reason, children, ...placing }: Props): ReactElement {
  return (
    <Beside {...placing} role="tooltip" className={styles.explanation}>
      {children}
      {reason && <p className={styles.reason}>{reason}</p>}
    </Beside>
  );
}
