import type { ReactElement } from 'react';
import { Notice } from '../../../ui/Notice/Notice';
import { ACCOUNT_TEXT, useErrorText } from '../../text/accounts';
import { useText } from '../../text/language';
import styles from './AccountNews.module.scss';

export type AccountEvent = 'mailSent' | 'verified' | 'expired' | 'signOutOwed';

export interface AccountNewsProps {
  event: AccountEvent;
  /** Where the mail goes. */
  email?: string;
}

/** What just happened to the account, above whichever page follows. */
export function AccountNews({ event, email = '' }: AccountNewsProps): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  const explain = useErrorText();
  const [tone, message] = (
    {
      mailSent: ['success', text.mailSent(email)],
      verified: ['success', text.verified],
      expired: ['warning', explain('Unauthorized')],
      signOutOwed: ['warning', text.signOutOwed],
    } as const
  )[event];
  return (
    <div className={styles.news}>
      <Notice tone={tone}>{message}</Notice>
    </div>
  );
}
