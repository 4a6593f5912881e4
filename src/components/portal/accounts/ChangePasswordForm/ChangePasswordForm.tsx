import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';
import { usePasswordAdvice } from '../passwordAdvice';

export type ChangePasswordValues = Record<'password' | 'confirmPassword', string>;

export interface ChangePasswordFormProps extends Submission<ChangePasswordValues> {
  /** The password has been changed. */
  isDone?: boolean;
}

export function ChangePasswordForm({
  isDone,
  ...submission
}: ChangePasswordFormProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const secret = { type: 'password', autoComplete: 'new-password' };
  const advise = usePasswordAdvice();
  return (
    <Sheet title={t('change')} subject={gameIcon('padlock')} sky="leaf">
      {isDone ? (
        <>
          <Notice tone="success">{t('changed')}</Notice>
          <Button variant="primary" href="/login">
            {t('signIn')}
          </Button>
        </>
      ) : (
        <>
          <p>{t('linkLifetime')}</p>
          <AccountForm
            {...submission}
            submitLabel={t('changeSubmit')}
            fields={[
              {
                name: 'password',
                label: t('password'),
                ...secret,
                check: required(t('passwordRequired')),
                advise,
              },
              {
                name: 'confirmPassword',
                label: t('confirmPassword'),
                ...secret,
                check: (value, { password }) =>
                  value === password ? undefined : t('passwordsDiffer'),
              },
            ]}
          >
            <a href="/resetPassword">{t('newLink')}</a>
            {submission.error === 'LinkSpentUnseen' && <a href="/login">{t('signIn')}</a>}
          </AccountForm>
        </>
      )}
    </Sheet>
  );
}
