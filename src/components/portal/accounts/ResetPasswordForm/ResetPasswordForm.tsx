import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts';
import { useText } from '../../text/language';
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
  const text = useText(ACCOUNT_TEXT);
  return (
    <Sheet title={text.reset} subject={gameIcon('key')} sky="azure">
      {isDone ? (
        <>
          <Notice tone="success">{text.resetSent}</Notice>
          {outboxHref && <Button href={outboxHref}>{text.openOutbox}</Button>}
        </>
      ) : (
        <>
          <p>{text.resetHelp}</p>
          <AccountForm
            {...submission}
            submitLabel={text.sendLink}
            fields={[
              {
                name: 'email',
                label: text.email,
                inputMode: 'email',
                autoComplete: 'email',
                check: required(text.emailRequired),
              },
            ]}
          >
            <a href="/login">{text.signIn}</a>
          </AccountForm>
        </>
      )}
    </Sheet>
  );
}
