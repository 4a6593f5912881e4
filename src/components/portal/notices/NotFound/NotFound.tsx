import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Sheet } from '../../layout/Sheet/Sheet';
import { SHELL_TEXT } from '../../text/shell/text';

export function NotFound(): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  return (
    <Sheet title={t('notFoundTitle')} subject={gameIcon('camel')} sky="sand">
      <p>{t('notFound')}</p>
      <Button variant="primary" href="/">
        {t('backHome')}
      </Button>
    </Sheet>
  );
}
