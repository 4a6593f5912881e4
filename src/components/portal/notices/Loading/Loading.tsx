import type { ReactElement } from 'react';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import styles from './Loading.module.scss';

export interface LoadingProps {
  /** In place of "Loading…". */
  children?: string;
}

export function Loading({ children }: LoadingProps): ReactElement {
  const text = useText(SHELL_TEXT);
  return (
    <p role="status" className={styles.loading}>
      {children ?? text.loading}
    </p>
  );
}
