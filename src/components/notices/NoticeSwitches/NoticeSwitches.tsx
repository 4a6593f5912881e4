import type { ReactElement } from 'react';
import type { MailStatus } from '../../../protocol/notices';
import { useGameText } from '../../language/catalogue';
import { Notice } from '../../ui/Notice/Notice';
import { NOTICE_TEXT } from '../text';
import styles from './NoticeSwitches.module.scss';

/** With `pageOnly` and `failed`, they are on, but come only from an open page. */
const CHOSEN = ['on', 'pageOnly', 'failed'] as const;

export type PushStatus =
  (typeof CHOSEN)[number] | 'off' | 'blocked' | 'needsInstall' | 'unsupported' | 'insecure';

export interface NoticeSwitchesProps {
  /** Whether this device gets notifications, or why it cannot. */
  push: PushStatus;
  /** Whether turns are told by e-mail. Only `on` and `off` show a switch. */
  mail: MailStatus;
  /** The last change of `mail` did not reach the server. */
  isMailUnsaved?: boolean;
  /** Without it, only what stands in the way of notifications is shown. */
  onPushChange?: (isOn: boolean) => void;
  /** Given the new position of the e-mail switch. */
  onMailChange: (isOn: boolean) => void;
}

/** How to be told of my turn when no page is open. */
export function NoticeSwitches({
  push,
  mail,
  isMailUnsaved,
  onPushChange,
  onMailChange,
}: NoticeSwitchesProps): ReactElement {
  const t = useGameText(NOTICE_TEXT);
  const isChosen = CHOSEN.some((status) => status === push);
  return (
    <div className={styles.switches}>
      {onPushChange && (isChosen || push === 'off') && (
        <label>
          <input
            type="checkbox"
            checked={isChosen}
            onChange={(event) => onPushChange(event.target.checked)}
          />
          {t('push')}
        </label>
      )}
      {push !== 'on' && push !== 'off' && <p role="status">{t(`push.${push}`)}</p>}
      {(mail === 'on' || mail === 'off') && (
        <label>
          <input
            type="checkbox"
            checked={mail === 'on'}
            onChange={(event) => onMailChange(event.target.checked)}
          />
          <span>
            {t('mail')} {push === 'on' && <small>{t('mail.help')}</small>}
          </span>
        </label>
      )}
      {mail === 'unverified' && <p>{t('mail.unverified')}</p>}
      {isMailUnsaved && <Notice tone="error">{t('mail.unsaved')}</Notice>}
    </div>
  );
}
