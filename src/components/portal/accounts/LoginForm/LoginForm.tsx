import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';
import { DemoAccounts, type DemoAccountsProps } from './DemoAccounts';

export type LoginValues = Record<'email' | 'password', string>;

export interface LoginFormProps extends Submission<LoginValues> {
  signUpHref: string;
  /** Tells which account to try. */
  isDemo?: boolean;
  /** Accounts that one click signs in to. Their buttons take the place of `isDemo`'s sentence. */
  demo?: DemoAccountsProps;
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
  demo,
  error,
  ...submission
}: LoginFormProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  return (
    <Sheet title={t('login')} subject={gameIcon('rolling-dices')}>
      {demo ? <DemoAccounts {...demo} /> : isDemo && <p>{t('demo')}</p>}
      <AccountForm
        {...submission}
        error={error && (MESSAGE_CODES[error] ?? 'Unreachable')}
        submitLabel={t('signIn')}
        fields={[
          {
            name: 'email',
            label: t('emailOrUsername'),
            autoComplete: 'username',
            check: required(t('emailRequired')),
          },
          {
            name: 'password',
            label: t('password'),
            type: 'password',
            autoComplete: 'current-password',
            check: required(t('passwordRequired')),
          },
        ]}
      >
        <a href={signUpHref}>{t('signUp')}</a>
        <a href="/resetPassword">{t('forgot')}</a>
      </AccountForm>
    </Sheet>
  );
}
