import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { CallError } from '../../accounts/CallError/CallError';
import { Block } from '../../layout/Block/Block';
import { SETTINGS_TEXT } from '../../text/settings/text';
import styles from '../settings.module.scss';

export interface DataExportProps {
  /** The file is being fetched. */
  isPending?: boolean;
  /** The browser has been given the file. */
  isDone?: boolean;
  /** The code of the failure to fetch it. */
  error?: string;
  /** Asks for the file. */
  onExport: () => void;
}

export function DataExport({ isPending, isDone, error, onExport }: DataExportProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  return (
    <Block boxed title={t('export.title')}>
      <p className={styles.help}>{t('export.help')}</p>
      {isDone && <Notice tone="success">{t('export.done')}</Notice>}
      {error && <CallError code={error} />}
      {/* Not disabled, which would drop the focus. */}
      <Button size="small" aria-busy={isPending} onClick={() => isPending || onExport()}>
        {isPending ? t('export.pending') : t('export.submit')}
      </Button>
    </Block>
  );
}
