import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Sheet } from '../../layout/Sheet/Sheet';
import { ADMIN_TEXT } from '../../text/admin/text';

/** What the admin page says when the server refuses it. */
export function AdminsOnly(): ReactElement {
  const t = usePortalText(ADMIN_TEXT);
  return (
    <Sheet title={t('forbiddenTitle')} subject={gameIcon('castle')} sky="rose">
      <p>{t('forbidden')}</p>
    </Sheet>
  );
}
