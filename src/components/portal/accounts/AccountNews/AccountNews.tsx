import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Notice } from '../../../ui/Notice/Notice';
import { useFailureText } from '../../text/shell/failures';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './AccountNews.module.scss';

export type AccountEvent = 'mailSent' | 'verified' | 'expired' | 'signOutOwed';

export interface AccountNewsProps {
  /** What has just happened to the account, which picks the message. */
  event: AccountEvent;
  /** Where the mail goes. */
  email?: string;
}

/** What just happened to the account, above whichever page follows. */
export function AccountNews({ event, email = '' }: AccountNewsProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  const explain = useFailureText();
  const [tone, message] = (
    {
      mailSent: ['success', t('news.mailSent', { email })],
      verified: ['success', t('news.verified')],
      expired: ['warning', explain('Unauthorized')],
      signOutOwed: ['warning', t('news.signOutOwed')],
    } as const
  )[event];
  return (
    <div className={styles.news}>
      <Notice tone={tone}>{message}</Notice>
    </div>
  );
}
