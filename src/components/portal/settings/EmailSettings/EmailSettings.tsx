import type { ReactElement, ReactNode } from 'react';
import type { EmailChange, EmailStatus } from '../../../../protocol/account';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { required, type Submission } from '../../accounts/AccountForm/AccountForm';
import { Block } from '../../layout/Block/Block';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { SETTINGS_TEXT } from '../../text/settings/text';
import { FoldedForm, useCurrentPasswordField } from '../FoldedForm/FoldedForm';
import styles from '../settings.module.scss';

export interface EmailSettingsProps extends Submission<EmailChange> {
  /** Tells a password manager which password to fill in. */
  username: string;
  /** The address, the one that awaits its confirmation, and whether the server can mail a link. */
  status: EmailStatus;
  /** The link has been asked for. */
  isDone?: boolean;
  /** Demo mode's outbox, offered while an address is pending. */
  outboxHref?: string;
  /** Gives up the pending address. */
  onWithdraw: () => void;
  /** Under the address: a failure to give the pending one up. */
  children?: ReactNode;
}

export function EmailSettings({
  status: { email, pending, canChange },
  outboxHref,
  onWithdraw,
  children,
  ...form
}: EmailSettingsProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const account = usePortalText(ACCOUNT_TEXT);
  const password = useCurrentPasswordField();
  return (
    <Block boxed title={t('email.title')}>
      <p className={styles.address}>
        <bdi>{email}</bdi>
      </p>
      {pending && (
        <>
          <Notice tone="warning" className={styles.notice}>
            {t.rich('email.pending', { email: pending })}
          </Notice>
          {outboxHref && (
            <Button size="small" href={outboxHref}>
              {account('openOutbox')}
            </Button>
          )}
          <Button size="small" onClick={() => onWithdraw()}>
            {t('email.withdraw')}
          </Button>
        </>
      )}
      {children}
      {canChange ? (
        <FoldedForm<'email' | 'password'>
          {...form}
          label={t('email.open')}
          submitLabel={t('email.submit')}
          fields={[
            {
              name: 'email',
              label: t('email.new'),
              inputMode: 'email',
              autoComplete: 'email',
              check: required(account('emailRequired')),
            },
            password,
          ]}
        />
      ) : (
        <p className={styles.help}>{t('email.withoutMail')}</p>
      )}
    </Block>
  );
}
