import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';

export interface ResetPasswordFormProps extends Submission<{ email: string }> {
  /** The link has been sent. */
  isDone?: boolean;
  /** Where demo mode shows its mails. */
  outboxHref?: string;
  /** False on a server that sends none, where only its host can give a link. */
  hasMail?: boolean;
}

export function ResetPasswordForm({
  isDone,
  outboxHref,
  hasMail = true,
  ...submission
}: ResetPasswordFormProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  return (
    <Sheet title={t('reset')} subject={gameIcon('key')} sky="azure">
      {!hasMail ? (
        <>
          <p>{t('resetWithoutMail')}</p>
          <Button href="/login">{t('signIn')}</Button>
        </>
      ) : isDone ? (
        <>
          <Notice tone="success">{t('resetSent')}</Notice>
          {outboxHref && <Button href={outboxHref}>{t('openOutbox')}</Button>}
        </>
      ) : (
        <>
          <p>{t('resetHelp')}</p>
          <AccountForm
            {...submission}
            submitLabel={t('sendLink')}
            fields={[
              {
                name: 'email',
                label: t('email'),
                inputMode: 'email',
                autoComplete: 'email',
                check: required(t('emailRequired')),
              },
            ]}
          >
            <a href="/login">{t('signIn')}</a>
          </AccountForm>
        </>
      )}
    </Sheet>
  );
}
