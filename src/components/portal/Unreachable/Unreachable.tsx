import type { ReactElement } from 'react';
import { Button } from '../../ui/Button/Button';
import { Notice } from '../../ui/Notice/Notice';
import { useText } from '../text/language';
import { SHELL_TEXT } from '../text/shell';
import styles from './Unreachable.module.scss';

export interface UnreachableProps {
  onRetry: () => void;
}

/** Stands for a page that the server did not deliver. It needs no picture, as none would load. */
export function Unreachable({ onRetry }: UnreachableProps): ReactElement {
  const text = useText(SHELL_TEXT);
  return (
    <div className={styles.page}>
      <h1>{text.unreachableTitle}</h1>
      <Notice tone="error">{text.unreachable}</Notice>
      <Button variant="primary" onClick={onRetry}>
        {text.retry}
      </Button>
    </div>
  );
}
