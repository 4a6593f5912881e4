import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './Loading.module.scss';

export interface LoadingProps {
  /** In place of "Loading…". */
  children?: string;
}

export function Loading({ children }: LoadingProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  return (
    <p role="status" className={styles.loading}>
      {children ?? t('loading')}
    </p>
  );
}
