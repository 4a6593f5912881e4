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
}

export function ResetPasswordForm({
  isDone,
  outboxHref,
  ...submission
}: ResetPasswordFormProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  return (
    <Sheet title={t('reset')} subject={gameIcon('key')} sky="azure">
      {isDone ? (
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
