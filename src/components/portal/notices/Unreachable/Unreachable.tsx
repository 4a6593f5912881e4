import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { useErrorText } from '../../text/accounts';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import styles from './Unreachable.module.scss';

export interface UnreachableProps {
  /** The failure's code, when the server gave an answer. */
  error?: string;
  onRetry: () => void;
}

/** Stands for a page that the server did not deliver. It needs no picture, as none would load. */
export function Unreachable({ error = 'Unreachable', onRetry }: UnreachableProps): ReactElement {
  const text = useText(SHELL_TEXT);
  const explain = useErrorText();
  return (
    <div className={styles.page}>
      <h1>{error === 'Unreachable' ? text.unreachableTitle : text.failedTitle}</h1>
      <Notice tone="error">{explain(error)}</Notice>
      <Button variant="primary" onClick={onRetry}>
        {text.retry}
      </Button>
    </div>
  );
}
