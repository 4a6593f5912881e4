import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { COMMON_TEXT } from '../../../ui/text';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './ConfigNotice.module.scss';

export interface ConfigProblem {
  /** A `mistaken` file is used as it is. Otherwise every key takes its default. */
  kind: 'unfetched' | 'unreadable' | 'mistaken';
  /** For the administrator, in English. */
  causes: string[];
}

export interface ConfigNoticeProps extends ConfigProblem {
  /** Asks to fetch `/config.json` again. */
  onRetry: () => void;
  /** Called when the reader puts the notice away. */
  onClose: () => void;
}

/** What is wrong with `/config.json`, above whichever page follows. */
export function ConfigNotice({ kind, causes, onRetry, onClose }: ConfigNoticeProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  const common = usePortalText(COMMON_TEXT);
  return (
    <div className={styles.notice}>
      <Notice tone="error">
        {t(`config.${kind}`)}
        {causes.map((cause) => (
          <p key={cause} lang="en">
            {cause}
          </p>
        ))}
        <div className={styles.buttons}>
          <Button variant="paper" size="small" onClick={onRetry}>
            {t('retry')}
          </Button>
          <Button variant="paper" size="small" onClick={onClose}>
            {common('close')}
          </Button>
        </div>
      </Notice>
    </div>
  );
}
