import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { useFailureText } from '../../text/shell/failures';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './Unreachable.module.scss';

export interface UnreachableProps {
  /** The failure's code, when the server gave an answer. */
  error?: string;
  /** Called by the main button, to ask the server again. */
  onRetry: () => void;
}

/** Stands for a page that the server did not deliver. It needs no picture, as none would load. */
export function Unreachable({ error = 'Unreachable', onRetry }: UnreachableProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  const explain = useFailureText();
  return (
    <div className={styles.page}>
      <h1>{error === 'Unreachable' ? t('unreachableTitle') : t('failedTitle')}</h1>
      <Notice tone="error">{explain(error)}</Notice>
      <Button variant="primary" onClick={onRetry}>
        {t('retry')}
      </Button>
    </div>
  );
}
