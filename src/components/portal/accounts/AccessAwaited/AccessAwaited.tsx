import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Button } from '../../../ui/Button/Button';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';

export interface AccessAwaitedProps {
  username: string;
}

/** For someone who is signed in but may not play yet. */
export function AccessAwaited({ username }: AccessAwaitedProps): ReactElement {
  const text = useText(ACCOUNT_TEXT);
  const shell = useText(SHELL_TEXT);
  return (
    <Sheet title={text.accessAwaited} subject={gameIcon('sands-of-time')} sky="azure">
      <p>{text.accessHelp(username)}</p>
      <Button href="/">{shell.backHome}</Button>
    </Sheet>
  );
}
