import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { SETTINGS_TEXT } from '../../text/settings/text';
import { SHELL_TEXT } from '../../text/shell/text';

/** What is shown once an account has been deleted. */
export function AccountDeleted(): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  return (
    <Sheet title={t('deleted.title')} subject={gameIcon('meeple')}>
      <Notice tone="success">{t('deleted.help')}</Notice>
      <Button variant="primary" href="/">
        {shell('backHome')}
      </Button>
    </Sheet>
  );
}
