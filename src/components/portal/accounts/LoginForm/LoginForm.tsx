import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts';
import { useText } from '../../text/language';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';

export type LoginValues = Record<'email' | 'password', string>;

export interface LoginFormProps extends Submission<LoginValues> {
  signUpHref: string;
  /** Tells which account to try. */
  isDemo?: boolean;
}

/** An unknown user and a wrong password read the same. */
const MESSAGE_CODES: Record<string, string> = {
  InvalidCredentials: 'InvalidCredentials',
  UserNotFound: 'InvalidCredentials',
  TooManyAttempts: 'TooManyAttempts',
};

export function LoginForm({
  signUpHref,
  isDemo,
  error,
  ...submission
}: LoginFormProps): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  return (
    <Sheet title={text.login} subject={gameIcon('rolling-dices')}>
      {isDemo && <p>{text.demo}</p>}
      <AccountForm
        {...submission}
        error={error && (MESSAGE_CODES[error] ?? 'Unreachable')}
        submitLabel={text.signIn}
        fields={[
          {
            name: 'email',
            label: text.emailOrUsername,
            autoComplete: 'username',
            check: required(text.emailRequired),
          },
          {
            name: 'password',
            label: text.password,
            type: 'password',
            autoComplete: 'current-password',
            check: required(text.passwordRequired),
          },
        ]}
      >
        <a href={signUpHref}>{text.signUp}</a>
        <a href="/resetPassword">{text.forgot}</a>
      </AccountForm>
    </Sheet>
  );
}
