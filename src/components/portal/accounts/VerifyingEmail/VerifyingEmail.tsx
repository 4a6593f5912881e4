import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { CallError } from '../CallError/CallError';

export interface VerifyingEmailProps {
  /** The code of the failure; `Unreachable` when no answer came. */
  error?: string;
  /** Offered beside an error, to send the link's code again. */
  onRetry?: () => void;
}

export function VerifyingEmail({ error, onRetry }: VerifyingEmailProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  return (
    <Sheet title={t('verifying')} subject={gameIcon('mailbox')} sky="teal">
      {error ? <CallError code={error} onRetry={onRetry} /> : <p>{t('verifyingHelp')}</p>}
      {error === 'InvalidToken' && <p>{t('newVerification')}</p>}
    </Sheet>
  );
}
