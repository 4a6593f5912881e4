import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { SHELL_TEXT } from '../../text/shell/text';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';
import { DemoAccounts, type DemoAccountsProps } from './DemoAccounts';

export type LoginValues = Record<'email' | 'password', string>;

export interface LoginFormProps extends Submission<LoginValues> {
  /** Where the link that creates an account leads. */
  signUpHref: string;
  /** Where an invitation's code is typed, on a server that takes guests. */
  codeHref?: string;
  /** The guest whom this browser would forget. */
  guestName?: string;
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
  codeHref,
  guestName,
  isDemo,
  demo,
  error,
  ...submission
}: LoginFormProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  return (
    <Sheet title={t('login')} subject={gameIcon('rolling-dices')}>
      {guestName && <Notice tone="warning">{t.rich('losesGuest', { name: guestName })}</Notice>}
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
        {codeHref && <a href={codeHref}>{shell('enterCode')}</a>}
      </AccountForm>
    </Sheet>
  );
}
