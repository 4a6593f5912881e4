import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { CallError } from '../../accounts/CallError/CallError';
import { Sheet } from '../../layout/Sheet/Sheet';
import { SETTINGS_TEXT } from '../../text/settings/text';

export interface EmailConfirmationProps {
  /** The account's new address, once it holds. */
  email?: string;
  /** The code of the failure; `Unreachable` when no answer came. */
  error?: string;
  /** Where the account's page is. */
  accountHref: string;
  /** Offered beside an error, to send the link's code again. */
  onRetry?: () => void;
}

/** What the link that was mailed to a new address opens. */
export function EmailConfirmation({
  email,
  error,
  accountHref,
  onRetry,
}: EmailConfirmationProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  return (
    <Sheet title={t('email.confirmation')} subject={gameIcon('mailbox')} sky="teal">
      {email && <Notice tone="success">{t.rich('email.confirmed', { email })}</Notice>}
      {error && <CallError code={error} onRetry={onRetry} />}
      {error === 'InvalidToken' && <p>{t('email.check')}</p>}
      {email || error ? (
        <Button variant="primary" href={accountHref}>
          {t('title')}
        </Button>
      ) : (
        <p>{t('email.confirming')}</p>
      )}
    </Sheet>
  );
}
