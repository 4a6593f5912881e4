import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT, usePasswordAdvice } from '../../text/accounts';
import { useText } from '../../text/language';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';

export type ChangePasswordValues = Record<'password' | 'confirmPassword', string>;

export interface ChangePasswordFormProps extends Submission<ChangePasswordValues> {
  /** The password has been changed. */
  isDone?: boolean;
}

export function ChangePasswordForm({
  isDone,
  ...submission
}: ChangePasswordFormProps): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  const secret = { type: 'password', autoComplete: 'new-password' };
  const advise = usePasswordAdvice();
  return (
    <Sheet title={text.change} subject={gameIcon('padlock')} sky="leaf">
      {isDone ? (
        <>
          <Notice tone="success">{text.changed}</Notice>
          <Button variant="primary" href="/login">
            {text.signIn}
          </Button>
        </>
      ) : (
        <>
          <p>{text.linkLifetime}</p>
          <AccountForm
            {...submission}
            submitLabel={text.changeSubmit}
            fields={[
              {
                name: 'password',
                label: text.password,
                ...secret,
                check: required(text.passwordRequired),
                advise,
              },
              {
                name: 'confirmPassword',
                label: text.confirmPassword,
                ...secret,
                check: (value, { password }) =>
                  value === password ? undefined : text.passwordsDiffer,
              },
            ]}
          >
            <a href="/resetPassword">{text.newLink}</a>
            {submission.error === 'LinkSpentUnseen' && <a href="/login">{text.signIn}</a>}
          </AccountForm>
        </>
      )}
    </Sheet>
  );
}
