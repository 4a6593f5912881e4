import type { ReactElement } from 'react';
import { gameIcon } from '../../ui/gameIcon';
import { Sheet } from '../Sheet/Sheet';
import { ACCOUNT_TEXT } from '../text/accounts';
import { useText } from '../text/language';

export function VerifyingEmail(): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  return (
    <Sheet title={text.verifying} subject={gameIcon('mailbox')} sky="teal">
      <p>{text.verifyingHelp}</p>
    </Sheet>
  );
}
