import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT, usePasswordAdvice } from '../../text/accounts';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import { AccountForm, required, type Submission } from '../AccountForm/AccountForm';

export type SignUpValues = Record<'email' | 'username' | 'password', string>;

export interface SignUpFormProps extends Submission<SignUpValues> {
  loginHref: string;
}

export function SignUpForm({ loginHref, ...submission }: SignUpFormProps): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  const shell = useText(SHELL_TEXT);
  const advise = usePasswordAdvice();
  return (
    <Sheet title={text.signUp} subject={gameIcon('meeple')} sky="ember">
      <AccountForm
        {...submission}
        submitLabel={text.signUp}
        fields={[
          {
            name: 'email',
            label: text.email,
            inputMode: 'email',
            autoComplete: 'email',
            check: required(text.emailRequired),
          },
          {
            name: 'username',
            label: text.username,
            autoComplete: 'username',
            check: required(text.usernameRequired),
          },
          {
            name: 'password',
            label: text.password,
            type: 'password',
            autoComplete: 'new-password',
            check: required(text.passwordRequired),
            advise,
          },
        ]}
      >
        <a href={loginHref}>{text.haveAccount}</a>
        <a href="/confidentiality">{shell.privacy}</a>
      </AccountForm>
    </Sheet>
  );
}
