import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { SHELL_TEXT } from '../../text/shell/text';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';
import { usePasswordAdvice } from '../passwordAdvice';

export type SignUpValues = Record<'email' | 'username' | 'password', string>;

export interface SignUpFormProps extends Submission<SignUpValues> {
  /** Where the link for someone who has an account leads. */
  loginHref: string;
  /** A guest's, to start from. */
  username?: string;
}

export function SignUpForm({ loginHref, username, ...submission }: SignUpFormProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const advise = usePasswordAdvice();
  return (
    <Sheet title={t('signUp')} subject={gameIcon('meeple')} sky="ember">
      <AccountForm
        {...submission}
        submitLabel={t('signUp')}
        fields={[
          {
            name: 'email',
            label: t('email'),
            inputMode: 'email',
            autoComplete: 'email',
            check: required(t('emailRequired')),
          },
          {
            name: 'username',
            label: t('username'),
            initial: username,
            autoComplete: 'username',
            check: required(t('usernameRequired')),
          },
          {
            name: 'password',
            label: t('password'),
            type: 'password',
            autoComplete: 'new-password',
            check: required(t('passwordRequired')),
            advise,
          },
        ]}
      >
        <a href={loginHref}>{t('haveAccount')}</a>
        <a href="/confidentiality">{shell('privacy')}</a>
      </AccountForm>
    </Sheet>
  );
}
