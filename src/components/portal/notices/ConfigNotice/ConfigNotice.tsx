import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { CONFIG_TEXT } from '../../text/config';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import styles from './ConfigNotice.module.scss';

export interface ConfigProblem {
  /** A `mistaken` file is used as it is. Otherwise every key takes its default. */
  kind: 'unfetched' | 'unreadable' | 'mistaken';
  /** For the administrator, in English. */
  causes: string[];
}

export interface ConfigNoticeProps extends ConfigProblem {
  onRetry: () => void;
  onClose: () => void;
}

/** What is wrong with `/config.json`, above whichever page follows. */
export function ConfigNotice({ kind, causes, onRetry, onClose }: ConfigNoticeProps): ReactElement {
  const text = useText(CONFIG_TEXT);
  const { retry } = useText(SHELL_TEXT);
  return (
    <div className={styles.notice}>
      <Notice tone="error">
        {text[kind]}
        {causes.map((cause) => (
          <p key={cause} lang="en">
            {cause}
          </p>
        ))}
        <div className={styles.buttons}>
          <Button variant="paper" size="small" onClick={onRetry}>
            {retry}
          </Button>
          <Button variant="paper" size="small" onClick={onClose}>
            {text.close}
          </Button>
        </div>
      </Notice>
    </div>
  );
}
