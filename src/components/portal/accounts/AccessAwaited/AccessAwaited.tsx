import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { SHELL_TEXT } from '../../text/shell/text';

export interface AccessAwaitedProps {
  /** Quoted in the explanation, to pass on to an admin. */
  username: string;
}

/** For someone who is signed in but may not play yet. */
export function AccessAwaited({ username }: AccessAwaitedProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  return (
    <Sheet title={t('accessAwaited')} subject={gameIcon('sands-of-time')} sky="azure">
      <p>{t('accessHelp', { name: username })}</p>
      <Button href="/">{shell('backHome')}</Button>
    </Sheet>
  );
}
