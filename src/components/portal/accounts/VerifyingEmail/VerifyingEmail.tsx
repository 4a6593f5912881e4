import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts';
import { useText } from '../../text/language';
import { CallError } from '../CallError/CallError';

export interface VerifyingEmailProps {
  /** The code of the failure; `Unreachable` when no answer came. */
  error?: string;
  onRetry?: () => void;
}

export function VerifyingEmail({ error, onRetry }: VerifyingEmailProps): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  return (
    <Sheet title={text.verifying} subject={gameIcon('mailbox')} sky="teal">
      {error ? <CallError code={error} onRetry={onRetry} /> : <p>{text.verifyingHelp}</p>}
      {error === 'InvalidToken' && <p>{text.newVerification}</p>}
    </Sheet>
  );
}
