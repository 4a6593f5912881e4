import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ADMIN_TEXT } from '../../text/admin';
import { useText } from '../../text/language';

/** What the admin page says when the server refuses it. */
export function AdminsOnly(): ReactElement {
  const text = useText(ADMIN_TEXT);
  return (
    <Sheet title={text.forbiddenTitle} subject={gameIcon('castle')} sky="rose">
      <p>{text.forbidden}</p>
    </Sheet>
  );
}
